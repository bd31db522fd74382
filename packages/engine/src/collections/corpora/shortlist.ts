import type { Analyser } from "@parms/nlp";
import { documentFrequency, type Postings, topScores } from "@parms/ranking";
import { blend, type FieldIndex, highest, total } from "../rank/fields.ts";
import { type Request, SHORTLIST, type Shortlist } from "../rank/searcher.ts";

const UNIT_FEATURES = [
  "words",
  "share of the words",
  "number of the words",
  "other words just before",
  "other words just after",
  "other words in the passage",
  "other words in the chapter",
  "words of the unit before",
  "words of the unit after",
  "length",
  "meaning",
  "meaning of the unit before",
  "meaning of the unit after",
  "meaning of the passage",
];

/** In units: how fast a word's bearing on its neighbours fades. */
const [NEAR, PASSAGE, CHAPTER] = [2, 10, 80];
const AROUND = 4;

/** How far it is from a unit back to the term, and on to it. Both are 0 if the unit has it. */
function distances({ starts, documents }: Postings, term: number, unit: number): [number, number] {
  let [low, high] = [starts[term], starts[term + 1]];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (documents[middle] < unit) low = middle + 1;
    else high = middle;
  }
  const after = low < starts[term + 1] ? documents[low] - unit : Number.POSITIVE_INFINITY;
  return after === 0 ? [0, 0] : [low > starts[term] ? unit - documents[low - 1] : Number.POSITIVE_INFINITY, after];
}

/** A story names its people once and goes on with "he", so a unit is described with its surroundings. */
export function shortlistUnits(
  index: FieldIndex,
  analyser: Analyser,
  { question, top, excluded, nearness, isEncoded }: Request,
): Shortlist {
  const [
    {
      fields: [postings],
      lengths: [lengths],
    },
  ] = index.parts;
  const terms = index.read(question, analyser);
  const termWeights = terms.map(({ emphasis, frequencies }) =>
    frequencies[0] > 0 ? emphasis * index.rarity(frequencies[0]) : 0,
  );
  const words = index.score(0, terms, termWeights);
  const [best, whole] = [highest(words) || 1, total(termWeights) || 1];
  const blended = new Float32Array(index.size);
  blend(blended, words, 1);
  // Units are too short to learn good vectors from.
  if (nearness) blend(blended, nearness, isEncoded ? 1.5 : 0.2);
  if (excluded >= 0) blended[excluded] = 0;
  const documents = topScores(blended, Math.max(top, SHORTLIST)).map(({ document }) => document);
  const meaning = (unit: number): number => (nearness?.[unit] ?? 0) / 4;
  const rows = new Float32Array(documents.length * UNIT_FEATURES.length);
  documents.forEach((unit, row) => {
    const found = [0, 0, 0, 0, 0, 0];
    terms.forEach(({ ids: [id] }, at) => {
      if (documentFrequency(postings, id) === 0) return;
      const [before, after] = distances(postings, id, unit);
      const [share, nearest] = [termWeights[at] / whole, Math.min(before, after)];
      if (nearest === 0) {
        found[0] += share;
        found[1] += 1 / terms.length;
        return;
      }
      found[2] += share * Math.exp((1 - before) / NEAR);
      found[3] += share * Math.exp((1 - after) / NEAR);
      found[4] += share * Math.exp(-nearest / PASSAGE);
      found[5] += share * Math.exp(-nearest / CHAPTER);
    });
    let passage = 0;
    for (let step = 1; step <= AROUND; step++) passage += (meaning(unit - step) + meaning(unit + step)) / (2 * AROUND);
    const beside = [unit - 1, unit + 1];
    const features = [
      words[unit] / best,
      ...found,
      ...beside.map((other) => (words[other] ?? 0) / best),
      Math.log(0.1 + lengths[unit]) / 2,
      meaning(unit),
      ...beside.map(meaning),
      passage,
    ];
    rows.set(features, row * features.length);
  });
  return { documents, features: UNIT_FEATURES, rows, terms, termWeights, streams: ["editions", "context"] };
}
