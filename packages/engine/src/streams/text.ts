import { parallelCorpus } from "@parms/corpus";
import { translationsIn } from "../data/editions.ts";
import type { Stream } from "./stream.ts";

/** Every sound translation in the language, merged. */
export const translations: Stream = {
  name: "translations",
  datasets: (resources, language) => translationsIn(resources, language).map(({ id }) => id),
  texts(resources, language) {
    const editions = this.datasets(resources, language).map((id) => resources.readVerses(id));
    return parallelCorpus(editions, "merged").textsOf;
  },
};

export const arabicText: Stream = {
  name: "arabic text",
  datasets: (_, language) => (language === "ar" ? ["quran.simple"] : []),
  texts(resources) {
    const verses = resources.readVerses("quran.simple");
    return (verse) => [verses[verse]];
  },
};
