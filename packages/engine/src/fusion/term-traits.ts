import { documentFrequency, type Postings, valueAt } from "@parms/ranking";

/** How much a term tells, whatever the question. */
export const TERM_TRAITS = [
  "rarity",
  "rarityInText",
  "rarityInQuestions",
  "rarityInSubjects",
  "burstiness",
  "recall",
  "recallInText",
  "recallInQuestions",
  "light",
];

export interface TermCounts {
  all: Postings;
  text: Postings;
  questions?: Postings;
  subjects?: Postings;
}

/** The share of the verses that have a term in `source` which also pass `test`, drawn towards a half when they are few. */
function share(source: Postings | undefined, term: number, test: (verse: number, count: number) => boolean): number {
  const verses = source ? documentFrequency(source, term) : 0;
  let passed = 0;
  for (let entry = 0; source && entry < verses; entry++) {
    const at = source.starts[term] + entry;
    if (test(source.documents[at], source.values[at])) passed++;
  }
  return Math.log((passed + 0.6) / (verses + 2)) + 1.2;
}

export function termTraits(
  { all, text, questions, subjects }: TermCounts,
  isLight: (term: number) => boolean,
): Float32Array {
  const termCount = all.starts.length - 1;
  const usualTimes = text.values.reduce((sum, count) => sum + count, 0) / text.values.length;
  const traits = new Float32Array(termCount * TERM_TRAITS.length);
  for (let term = 0, at = 0; term < termCount; term++) {
    for (const list of [all, text, questions, subjects])
      traits[at++] = list ? 1 - Math.log1p(documentFrequency(list, term)) / 4 : 0;
    // Translators agree on a word that matters, so it stands many times in each verse that has it.
    const verses = documentFrequency(text, term);
    let times = 0;
    for (let entry = 0; entry < verses; entry++) times += text.values[text.starts[term] + entry];
    traits[at++] = Math.log((times / usualTimes + 1) / (verses + 1));
    // So, too, a word that names a question's subject comes back in the other things written of its verse.
    traits[at++] = share(questions, term, (verse) => subjects !== undefined && valueAt(subjects, term, verse) > 0);
    traits[at++] = share(questions, term, (verse) => valueAt(text, term, verse) > 0);
    traits[at++] = share(questions, term, (_, count) => count > 1);
    traits[at++] = isLight(term) ? 1 : 0;
  }
  return traits;
}
