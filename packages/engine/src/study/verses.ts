import { ParmsError, quoted } from "@parms/common";
import { findSura, firstVerseOf, suraInfo, suraOf, type VerseId, verseCountOf } from "@parms/corpus";
import { DEFAULT_EDITION, type Edition, editionById, translationsIn, versesOf } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { MUSHAF, presentVerse, translationOf } from "../data/verse.ts";
import { checkCount, versesNamed } from "./request.ts";
import type { StudyVerse, SuraText, VersesOptions } from "./types.ts";

const MOST_EDITIONS = 30;
/** In the first sura the basmala is a verse, and the ninth has none. */
const WITHOUT_BASMALA = [1, 9];

/** A language stands for its sound translations, so a contested edition appears only under its own id. */
function chooseEditions(resources: Resources, names: readonly string[] = [DEFAULT_EDITION]): Edition[] {
  const editions = new Set<Edition>();
  for (const name of names) {
    const inLanguage = name.includes(".") ? [] : translationsIn(resources, name.toLowerCase());
    for (const edition of inLanguage.length > 0 ? inLanguage : [editionById(resources, name)]) editions.add(edition);
  }
  if (editions.size <= MOST_EDITIONS) return [...editions];
  throw new ParmsError("too-large", `At most ${MOST_EDITIONS} editions fit side by side, not ${editions.size}.`);
}

/** Each verse with its neighbours in its sura, every verse once. */
function withContext(verses: readonly VerseId[], context: number): VerseId[] {
  const shown = new Set<VerseId>();
  for (const verse of verses) {
    const first = firstVerseOf(suraOf(verse));
    const end = Math.min(first + verseCountOf(suraOf(verse)), verse + context + 1);
    for (let near = Math.max(first, verse - context); near < end; near++) shown.add(near);
  }
  return [...shown];
}

function present(resources: Resources, verses: readonly VerseId[], options: VersesOptions): StudyVerse[] {
  const editions = chooseEditions(resources, options.editions);
  const asked = checkCount(options.context ?? 0, "context") > 0 ? new Set(verses) : undefined;
  return (asked ? withContext(verses, options.context ?? 0) : verses).map((id) => {
    const verse = presentVerse(resources, id, undefined) as StudyVerse;
    verse.translations = editions.map((edition) => translationOf(resources, id, edition));
    verse.translation = verse.translations[0];
    verse.context = asked?.has(id) === false;
    return verse;
  });
}

export function studyVerses(resources: Resources, refs: string, options: VersesOptions = {}): StudyVerse[] {
  return present(resources, versesNamed(refs), options);
}

export function suraText(resources: Resources, name: number | string, { editions }: VersesOptions = {}): SuraText {
  const number = typeof name === "number" || /^\d+$/.test(name) ? Number(name) : findSura(name);
  if (number === undefined) throw new ParmsError("not-found", `No sura is called ${quoted(String(name))}.`);
  const sura = suraInfo(number);
  const verses = Array.from({ length: sura.verses }, (_, before) => firstVerseOf(number) + before);
  const basmala = WITHOUT_BASMALA.includes(number) ? undefined : versesOf(resources, MUSHAF)[0];
  return { sura, basmala, verses: present(resources, verses, { editions }) };
}
