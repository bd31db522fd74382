import { conceptNames, QURANA } from "../data/ontologies.ts";
import { inEnglishAndArabic, type Stream } from "./stream.ts";

/** The names of whom and what a verse's pronouns mean. */
export const pronouns: Stream = {
  name: "qurana",
  datasets: inEnglishAndArabic(...QURANA),
  texts(resources, language) {
    const names = conceptNames(resources, language === "ar" ? "arabic" : "english");
    return (verse) => [names[verse]];
  },
};
