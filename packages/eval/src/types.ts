/** For each question, the grade of each judged document. */
export type Judgments = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** For each question, its documents, best first. A `Map` of arrays is a run. */
export interface Run {
  keys(): Iterable<string>;
  get(question: string): readonly string[] | undefined;
}

/** The document that stands for "nothing answers this" in Qur'an QA's Task A. */
export const NO_ANSWER = "-1";

/** An id as TREC files can hold it. */
export function trecId(id: string): string {
  return id.trim().replace(/[\s\p{Cc}]/gu, "_");
}
