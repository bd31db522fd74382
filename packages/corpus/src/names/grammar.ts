import { ParmsError } from "@parms/common";
import { suraInfo } from "../sura.ts";
import { refOf, SURA_COUNT, type VerseId, verseCountOf, verseId } from "../verse.ts";
import type { Phrase } from "./phrases.ts";

/** One letter for each phrase, so that the forms of a reference can be regular expressions. */
const LETTERS: Record<Phrase["kind"], string> = {
  name: "N",
  passage: "P",
  edge: "E",
  number: "9",
  sura: "S",
  verse: "V",
  quran: "Q",
  of: "o",
  join: ":",
  range: "-",
  list: ",",
  word: "w",
  other: "w",
  bracket: "",
  filler: "",
};

/** A run of phrases that has one of the forms. */
export interface Part {
  /** One past its last phrase. */
  end: number;
  /** It names whole suras, and no verse. */
  whole: boolean;
  /** Fails if they do not exist. */
  verses(): VerseId[];
}

/** A verse or a range, which may run into another sura. */
const SPAN = "9(?:-V?9(?::9)?)?";
/** More of them in the same sura. A number before a colon is the next sura. */
const SPANS = `${SPAN}(?:,+V?${SPAN}(?!:9)){0,300}`;

/** The forms, longest first. `sura` and `also` must agree where both are given. */
const FORMS = [
  "(?<edge>E)o?(?:S(?<sura>9)|(?<also>N))",
  `V:?(?<spans>${SPANS})[o,]*Q?(?:S:?(?<sura>9)|(?<also>N))(?![:9])`,
  `(?<also>N)[:,-]?[QSV]?:?(?<sura>9)(?::|,?V):?(?<spans>${SPANS})`,
  `(?:S:?)?(?<sura>9):?(?<also>N)[:,-]?V?:?(?<spans>${SPANS})(?!:9)`,
  `(?<also>N)[:,-]?o?V?:?(?<spans>${SPANS})(?::?V$)?`,
  `(?:[SV]:?)?(?<sura>9)(?::|[,:]?V:?)?(?<spans>${SPANS})(?:[o,-]?(?<also>N)(?![:,]?[9V]))?`,
  "(?:S:?)?(?<sura>9)(?:-S?(?<last>9)|:?(?<also>N))?",
  "S?(?<also>N)(?:-(?<last>N))?",
  "S?(?<passage>P)",
].map((form) => new RegExp(form, "dy"));

function between(first: VerseId, last: VerseId): VerseId[] {
  if (last < first)
    throw new ParmsError("invalid-input", `The range ${refOf(first)} to ${refOf(last)} ends before it starts.`);
  const verses: VerseId[] = [];
  for (let verse = first; verse <= last; verse++) verses.push(verse);
  return verses;
}

function versesIn(sura: number, spans: string): VerseId[] {
  return spans.split(/,+/).flatMap((span) => {
    const [first, ...last] = span.split(/[-:]/).map(Number);
    const start = verseId(sura, first);
    return between(start, last.length === 2 ? verseId(last[0], last[1]) : verseId(sura, last[0] ?? first));
  });
}

/** Phrases that can be read as references, one part at a time. */
export class Sentence {
  readonly phrases: readonly Phrase[];
  readonly shape: string;

  constructor(phrases: readonly Phrase[]) {
    this.phrases = phrases.filter(({ kind }) => LETTERS[kind] !== "");
    this.shape = this.phrases.map(({ kind }) => LETTERS[kind]).join("");
  }

  partAt(at: number): Part | undefined {
    if (!"9NSVPE".includes(this.shape[at])) return undefined;
    for (const form of FORMS) {
      form.lastIndex = at;
      const groups = form.exec(this.shape)?.indices?.groups;
      if (groups)
        return {
          end: form.lastIndex,
          whole: !(groups.spans || groups.passage || groups.edge),
          verses: () => this.#read(groups),
        };
    }
    return undefined;
  }

  #read(groups: Record<string, [number, number] | undefined>): VerseId[] {
    const phrasesOf = (group: string): Phrase[] => (groups[group] ? this.phrases.slice(...groups[group]) : []);
    const [passage] = phrasesOf("passage");
    if (passage?.kind === "passage") return passage.verses;
    const [numbered, named, last] = ["sura", "also", "last"].map((group) => {
      const [phrase] = phrasesOf(group);
      return phrase && (phrase.kind === "name" ? phrase.value : Number(phrase.text));
    });
    const sura = numbered ?? named;
    if (named !== undefined && named !== sura) {
      throw new ParmsError("not-found", `${suraInfo(named).name} is sura ${named}, not ${sura}.`);
    }
    if (groups.spans) {
      const spans = phrasesOf("spans").map(({ kind, text }) =>
        kind === "number" ? text : LETTERS[kind].replace("V", ""),
      );
      return versesIn(sura, spans.join(""));
    }
    const [edge] = phrasesOf("edge");
    if (edge?.kind === "edge") {
      verseId(sura, Math.abs(edge.count));
      return versesIn(
        sura,
        edge.count > 0 ? `1-${edge.count}` : `${verseCountOf(sura) + edge.count + 1}-${verseCountOf(sura)}`,
      );
    }
    const lastSura = last ?? sura;
    const end = verseId(lastSura, lastSura > SURA_COUNT ? 1 : verseCountOf(lastSura));
    return between(verseId(sura, 1), end);
  }
}
