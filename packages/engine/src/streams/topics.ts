import { VERSE_COUNT } from "@parms/corpus";
import { topics as allTopics } from "../data/ontologies.ts";
import { inEnglishAndArabic, type Stream } from "./stream.ts";

export const topics: Stream = {
  name: "topics",
  datasets: inEnglishAndArabic("topics.qul"),
  texts(resources, language) {
    const titles: string[][] = Array.from({ length: VERSE_COUNT }, () => []);
    for (const { english, arabic = "", verses } of allTopics(resources)) {
      for (const verse of verses) titles[verse].push(language === "ar" ? arabic : english);
    }
    return (verse) => titles[verse];
  },
};
