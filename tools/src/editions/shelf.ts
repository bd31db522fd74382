import { readFileSync } from "node:fs";
import { applyErrata, readEdition } from "@parms/corpus";
import { allDatasets, type DataStore, type Dataset, datasetById } from "@parms/datasets";

/** Everything that can be shown beside a verse: translations, transliterations and the base tier's commentaries. */
export function shownEditions(): Dataset[] {
  return allDatasets().filter(
    ({ kind, source }) =>
      kind === "translation" || kind === "transliteration" || (kind === "commentary" && source.type === "npm"),
  );
}

export function translationsIn(language: string): Dataset[] {
  return shownEditions().filter((each) => each.language === language && each.kind === "translation" && !each.contested);
}

export const baseLanguages = (): string[] => [...new Set(shownEditions().map(({ language = "" }) => language))].sort();

/** The verses as their source has them. */
export function publishedVerses(store: DataStore, id: string): string[] {
  return readEdition(readFileSync(store.paths(id)[0], "utf8"), datasetById(id).format);
}

export function correctedVerses(store: DataStore, id: string): string[] {
  return applyErrata(publishedVerses(store, id), datasetById(id).errata ?? []);
}

/** Model-written questions in every language, for measuring detection. */
export function shortQuestions(): [language: string, text: string][] {
  const lines = readFileSync(new URL("questions.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  return lines.flatMap((line) => {
    const [language] = line.split(" ", 1);
    return line
      .slice(language.length + 1)
      .split(" | ")
      .map((text): [string, string] => [language, text]);
  });
}
