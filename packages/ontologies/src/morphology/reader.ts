import { memoise, ParmsError } from "@parms/common";
import { parseXml } from "../xml.ts";
import { arabicLemma, arabicRoot } from "./buckwalter.ts";
import { describeFeature } from "./tags.ts";

/** A word without its prefixes and suffixes. `root` and `lemma` are empty where it has none. */
interface AnalysedStem {
  root: string;
  lemma: string;
  pos: string;
  grammar: string;
}

export interface AnalysedWord {
  text: string;
  gloss: string;
  stems: readonly AnalysedStem[];
}

interface TanzilXml {
  quran: { sura: { aya: { text: string }[] }[] };
}

/** A line lists prefixes, then each stem from its `POS:` on: `bi+ POS:N LEM:{som ROOT:smw M GEN`. */
function readStems(line: string): AnalysedStem[] {
  const [, ...stems] = line.split("POS:");
  return stems.map((stem) => {
    const [pos, ...features] = stem.trim().split(" ");
    const field = (name: string): string => features.find((each) => each.startsWith(name))?.slice(name.length) ?? "";
    const grammar = features.flatMap((feature) => describeFeature(feature) ?? []).join(", ");
    return { root: arabicRoot(field("ROOT:")), lemma: arabicLemma(field("LEM:")), pos, grammar };
  });
}

/** The name Il Yasin in 37:130 is written as two words and analysed as one. */
const BETWEEN_WORDS = /(?<!إِلْ) /;

/** Each verse's words. The analyses and the glosses have a line for each word of the text, and no locations. */
export function readMorphology(textXml: string, analyses: string, glosses: string): AnalysedWord[][] {
  const { quran } = parseXml<TanzilXml>(textXml, { isArray: (name) => name === "sura" || name === "aya" });
  const verses = quran.sura.flatMap(({ aya }) => aya.map(({ text }) => text.split(BETWEEN_WORDS)));
  const [analysisLines, glossLines] = [analyses, glosses].map((file) => file.trimEnd().split(/\r?\n/));
  const count = verses.reduce((sum, words) => sum + words.length, 0);
  if (analysisLines.length !== count || glossLines.length !== count) {
    const found = `${analysisLines.length} analyses and ${glossLines.length} glosses`;
    throw new ParmsError("damaged-data", `The text has ${count} words, with ${found}.`);
  }
  const stemsOf = memoise(readStems);
  let line = 0;
  return verses.map((words) =>
    words.map((text) => ({ text, gloss: glossLines[line], stems: stemsOf(analysisLines[line++]) })),
  );
}
