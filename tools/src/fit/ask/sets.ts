import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRange, refOf, type VerseId } from "@parms/corpus";
import type { Resources } from "../../../../packages/engine/src/data/resources.ts";

/** A development question. The thesis's 100 are never among them. */
export interface Example {
  set: string;
  text: string;
  /** The right documents as the set names them. */
  gold: string[];
  /** Each right answer, as the verses of which any gives it. */
  groups: VerseId[][];
  weight: number;
  fold: number;
  /** A shortened copy of a letter: it is learnt from, and never measured. */
  derived?: boolean;
}

export const FOLDS = 3;

function runsOf(verses: readonly VerseId[]): VerseId[][] {
  const runs: VerseId[][] = [];
  for (const verse of verses.toSorted((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === verse - 1) runs.at(-1)?.push(verse);
    else runs.push([verse]);
  }
  return runs;
}

const lines = (path: string | URL): string[] => readFileSync(path, "utf8").trim().split(/\r?\n/);

function sample(set: string, file: string, weight: number): Example[] {
  return lines(join(process.env.PARMS_SAMPLES ?? "", "questions", file)).map((line, number) => {
    const { text, gold } = JSON.parse(line);
    return { set, text, gold, groups: runsOf(gold.flatMap(parseRange)), weight, fold: number % FOLDS };
  });
}

function ayatec(resources: Resources): Example[] {
  const [train, dev, ...qrels] = resources.store.paths("qqa23.ayatec").map(lines);
  const judgments = qrels.flat().map((line) => line.split("\t"));
  return [...train, ...dev].map((line, number) => {
    const [id, text] = line.split("\t");
    const gold = judgments.filter(([question]) => question === id).map(([, , passage]) => passage);
    return {
      set: "ayatec",
      text,
      gold,
      groups: gold.filter((each) => each !== "-1").map(parseRange),
      weight: 3,
      fold: number % FOLDS,
    };
  });
}

/** Model-written questions that the Quran does not answer. */
function offTopic(language: string): Example[] {
  return lines(new URL(`off-topic.${language}.txt`, import.meta.url)).map((text, number) => {
    return { set: "off-topic", text, gold: [], groups: [], weight: language === "en" ? 6 : 3, fold: number % FOLDS };
  });
}

/** Model-written, model-labelled questions of a word or two, which the other sets lack. */
function short(language: string): Example[] {
  return lines(new URL(`short.${language}.tsv`, import.meta.url)).map((line, number) => {
    const [text, ranges] = line.split("\t");
    const groups = ranges.split(" ").map(parseRange);
    return { set: "short", text, gold: groups.flat().map(refOf), groups, weight: 4, fold: number % FOLDS };
  });
}

export function developmentSets(resources: Resources, language: string): Example[] {
  if (language === "ar")
    return [...sample("quqa", "quqa.ar.jsonl", 1), ...ayatec(resources), ...short("ar"), ...offTopic("ar")];
  const letters = sample("letters", "letters.en.jsonl", 1);
  // Each letter has a title line, which most questions lack. Its title and its body are learnt from alone too.
  const halves = letters.flatMap((letter) => {
    const [title, ...body] = letter.text.split("\n");
    return [title, body.join("\n")].map((text) => ({ ...letter, text, weight: 0.6, derived: true }));
  });
  return [
    ...letters,
    ...halves.filter(({ text }) => text.trim()),
    ...sample("quiz", "quiz.en.jsonl", 4),
    ...short("en"),
    ...offTopic("en"),
  ];
}
