import { SURA_COUNT, suraInfo, suraOf, VERSE_COUNT } from "@parms/corpus";
import { relatedVerses } from "../data/ontologies.ts";
import type { Resources } from "../data/resources.ts";
import { indexedQuestions } from "../streams/question-index.ts";

/** What makes a verse likely to be cited, whatever the question. None of it comes from a question set. */
export const VERSE_TRAITS = [
  "questions",
  "subjects",
  "arabicQuestions",
  "arabicSubjects",
  "length",
  "medinan",
  "related",
];

export function verseTraits(resources: Resources, withQurSim: boolean): Float32Array {
  const [english, arabic] = ["en", "ar"].map((language) => indexedQuestions(resources, language));
  const text = resources.readVerses("quran.simple");
  const medinan = Array.from({ length: SURA_COUNT }, (_, before) => suraInfo(before + 1).revelation === "medinan");
  const traits = new Float32Array(VERSE_COUNT * VERSE_TRAITS.length);
  for (let verse = 0; verse < VERSE_COUNT; verse++) {
    const values = [
      Math.log(english[verse].questions.length / 4),
      Math.log(english[verse].subjects.length / 100),
      Math.log(arabic[verse].questions.length / 3),
      Math.log(arabic[verse].subjects.length / 70),
      Math.log(text[verse].length / 60),
      Number(medinan[suraOf(verse) - 1]),
      withQurSim ? Math.log1p(relatedVerses(resources, 0)[verse].length) - 1 : 0,
    ];
    traits.set(values, verse * VERSE_TRAITS.length);
  }
  return traits;
}

/** The factor on each verse's weights. */
export function verseBoosts(traits: Float32Array, prior: readonly number[]): Float32Array {
  return Float32Array.from({ length: VERSE_COUNT }, (_, verse) =>
    Math.exp(prior.reduce((sum, factor, trait) => sum + factor * traits[verse * prior.length + trait], 0)),
  );
}
