import type { Commentary, Parms, StudyVerse, VersePronoun, VerseWord } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../../engine.ts";
import { wholeNumber } from "../../options.ts";
import { note, print, printJson, styled, wrapped } from "../../terminal/output.ts";
import { formatTranslation, formatVerse } from "../../terminal/verse.ts";
import { formatCommentary, formatPronouns, formatWords } from "./layers.ts";

interface Flags {
  edition?: string[];
  translation: boolean;
  context?: number;
  commentary?: true | string[];
  words?: boolean;
  pronouns?: boolean;
  json?: boolean;
}

type ShownVerse = StudyVerse & { words?: VerseWord[]; pronouns?: VersePronoun[]; commentary?: Commentary[] };

/** A flag that may be repeated, and may hold a list with commas. */
function collect(list: string, earlier: true | string[] | undefined): string[] {
  return [...(Array.isArray(earlier) ? earlier : []), ...list.split(",").flatMap((item) => item.trim() || [])];
}

/** Adds the layers asked for. A passage of commentary that covers several verses follows the last one shown. */
function withLayers(engine: Parms, verses: ShownVerse[], { words, pronouns, commentary }: Flags): ShownVerse[] {
  const given = new Set<string>();
  for (const verse of verses.filter(({ context }) => !context).reverse()) {
    if (words) verse.words = engine.words(verse.ref);
    if (pronouns) verse.pronouns = engine.pronouns(verse.ref);
    if (!commentary) continue;
    const passages = engine.commentary(verse.ref, commentary === true ? [] : commentary);
    verse.commentary = passages.filter(({ id, covers }) => !given.has(id + covers));
    for (const { id, covers } of passages) given.add(id + covers);
  }
  return verses;
}

function formatShown(verse: ShownVerse): string {
  const { translations, context, juz, page, words, pronouns, commentary = [] } = verse;
  const text = formatVerse(verse, "", context ? "context" : `juz ${juz}, page ${page}`);
  return [
    text,
    ...translations.slice(1).map((translation) => formatTranslation(translation)),
    ...(words ? [formatWords(words)] : []),
    ...(pronouns ? [formatPronouns(pronouns)] : []),
    ...commentary.map(formatCommentary),
  ].join("\n\n");
}

/** A sura that is shown whole opens with its title and, apart from its first verse, the basmala. */
function formatOpening(engine: Parms, verses: readonly ShownVerse[], at: number): string[] {
  if (verses[at].aya !== 1) return [];
  const { sura, basmala } = engine.sura(verses[at].sura, { editions: [] });
  const last = verses[at + sura.verses - 1];
  if (last?.sura !== sura.number || last.aya !== sura.verses) return [];
  const about = `${sura.meaning}, ${sura.verses} verses, ${sura.revelation === "meccan" ? "Meccan" : "Medinan"}`;
  const title = `${styled("bold", `Sura ${sura.number}, ${sura.name}`)}  ${sura.arabicName}  ${styled("dim", about)}`;
  return basmala ? [title, wrapped(basmala, 3)] : [title];
}

function noteCaveats(engine: Parms, flags: Flags): void {
  const named = flags.edition?.map((id) => id.toLowerCase());
  for (const { id, title, contested } of named ? engine.editions() : []) {
    if (contested && named?.includes(id)) note(`${title}'s translation is contested, and this copy of it has faults.`);
  }
  if (flags.commentary === true && !engine.commentaries().some((each) => each.installed && each.language === "en")) {
    note("For commentary in English, run: parms data pull tafsir");
  }
}

function show(refs: string[], flags: Flags): void {
  const engine = openEngine();
  const options = { editions: flags.translation ? flags.edition : [], context: flags.context };
  const verses = withLayers(engine, engine.verses(refs.join(" "), options), flags);
  noteCaveats(engine, flags);
  if (flags.json) printJson({ verses });
  else print(verses.flatMap((verse, at) => [...formatOpening(engine, verses, at), formatShown(verse)]).join("\n\n"));
}

export function registerShow(program: Command): void {
  program
    .command("show")
    .description("show verses, with translations, commentary, words and pronouns")
    .argument("<refs...>", 'such as 2:255, "2:1-5, 3:7", "Al-Baqarah 255", Yasin or "Ayat al-Kursi"')
    .option("-e, --edition <ids>", "translations to set side by side: ids or language codes, with commas", collect)
    .option("--no-translation", "the Arabic alone")
    .option("-C, --context <n>", "add this many verses before and after", wholeNumber)
    .option("--commentary [ids]", "add commentary: ids or language codes (default: en and ar)", collect)
    .option("--words", "add each word's meaning, grammar, lemma and root")
    .option("--pronouns", "add what each pronoun refers to")
    .option("--json", "print JSON")
    .action(show);
}
