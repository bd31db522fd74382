import { readQuestionIndex, type VerseQuestions } from "@parms/ontologies";
import { perEngine, type Resources } from "../data/resources.ts";
import { inEnglishAndArabic, type Stream } from "./stream.ts";

const questionIndex = perEngine((resources) => resources.parse("question-index", readQuestionIndex));

/** The question index's lines for each verse: in Arabic for Arabic, and otherwise in English. */
export function indexedQuestions(resources: Resources, language: string): VerseQuestions[] {
  return questionIndex(resources)[language === "ar" ? "ar" : "en"];
}

export const questions: Stream = {
  name: "question index (model-written)",
  datasets: inEnglishAndArabic("question-index"),
  texts: (resources, language) => (verse) => indexedQuestions(resources, language)[verse].questions,
};

export const subjects: Stream = {
  name: "subject index (model-written)",
  datasets: inEnglishAndArabic("question-index"),
  texts: (resources, language) => (verse) => [indexedQuestions(resources, language)[verse].subjects],
};
