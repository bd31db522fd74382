import { commentary } from "./commentary.ts";
import { ibnKathir } from "./ibn-kathir.ts";
import { pronouns } from "./pronouns.ts";
import { questions, subjects } from "./question-index.ts";
import type { Stream } from "./stream.ts";
import { arabicText, translations } from "./text.ts";
import { topics } from "./topics.ts";

/** Every stream there is. A fitted model names the ones that it uses. */
export const STREAMS: readonly Stream[] = [
  translations,
  arabicText,
  questions,
  subjects,
  commentary("ar.muyassar"),
  commentary("ar.jalalayn"),
  commentary("tafsir.ar.mukhtasar"),
  commentary("tafsir.ar.saadi"),
  commentary("tafsir.en.mukhtasar"),
  commentary("tafsir.en.jalalayn"),
  ibnKathir,
  topics,
  pronouns,
];
