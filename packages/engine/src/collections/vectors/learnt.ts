import { seededRandom } from "@parms/common";
import type { Analyser } from "@parms/nlp";
import {
  addVector,
  idOf,
  LEARNERS,
  normalise,
  packLists,
  quantise,
  type StringTable,
  stringTable,
  type Vectors,
  WEIGHTINGS,
} from "@parms/ranking";
import type { Resources } from "../../data/resources.ts";
import { total } from "../rank/fields.ts";
import { cacheKey, type Shelf } from "../shelf.ts";
import type { Space } from "./space.ts";

type Method = keyof typeof LEARNERS;

/** Each term's vector has the length of its rarity. */
interface Lexicon {
  terms: StringTable;
  words: Vectors;
}

const DIMENSIONS = 128;
/** Learning reads an even sample, so that its cost has a ceiling. */
const MOST_TEXTS = 8000;
const LONGEST_TEXT = 10_000;
const MOST_TERMS = 10_000;

function learn(shelf: Shelf, analyser: Analyser, method: Method): Lexicon {
  const step = Math.ceil(total(shelf.parts.map(({ size }) => size)) / MOST_TEXTS);
  const sample: string[][] = [];
  const holders = new Map<string, number>();
  let number = 0;
  for (const part of shelf.parts) {
    for (const fields of part.documents()) {
      if (number++ % step !== 0) continue;
      const terms = analyser.terms(fields.join("\n").slice(0, LONGEST_TEXT));
      sample.push(terms);
      for (const term of new Set(terms)) holders.set(term, (holders.get(term) ?? 0) + 1);
    }
  }
  const known = [...holders].sort((a, b) => b[1] - a[1]).slice(0, MOST_TERMS);
  const ids = new Map(known.map(([term], id) => [term, id]));
  const texts = packLists(sample.map((terms) => terms.map((term) => ids.get(term) ?? -1).filter((id) => id >= 0)));
  const lesson = { texts, termCount: known.length, dimensions: DIMENSIONS, random: seededRandom(1) };
  const rows = known.length > 0 ? LEARNERS[method](lesson) : new Float32Array();
  const words = known.map((_, id) => rows.subarray(id * DIMENSIONS, (id + 1) * DIMENSIONS));
  // LSA's lengths say how much of a term its dimensions keep. The other methods' lengths only follow frequency.
  if (method !== "lsa") for (const word of words) normalise(word);
  const quantised = quantise(rows, DIMENSIONS);
  for (const [id, [, count]] of known.entries()) quantised.scales[id] *= WEIGHTINGS.bm25.rarity(count, sample.length);
  return { terms: stringTable([...ids.keys()]), words: quantised };
}

/** Each field has an equal say, however long it is. */
function vectorOf({ terms, words }: Lexicon, analyser: Analyser, fields: readonly string[]): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (const text of fields) {
    const counts = new Map<string, number>();
    for (const term of analyser.terms(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
    const own = new Float32Array(DIMENSIONS);
    for (const [term, count] of counts) {
      const id = idOf(terms, term);
      if (id >= 0) addVector(own, words, id, Math.log1p(count));
    }
    normalise(own);
    for (let at = 0; at < DIMENSIONS; at++) sum[at] += own[at];
  }
  normalise(sum);
  return sum;
}

/** Vectors learnt from the collection itself. Any change to it has them learnt again. */
export function learntSpace(
  resources: Resources,
  shelf: Shelf,
  analyser: Analyser,
  language: string,
  method: Method,
): Space {
  const key = cacheKey(
    shelf.name,
    `${method}-${language}`,
    shelf.parts.map(({ revision }) => revision),
  );
  const { lexicon, parts } = resources.cache.get(key, () => {
    const report = (done: number): void =>
      resources.options.onProgress?.({
        task: `Learning ${method} from ${shelf.name}`,
        done,
        total: shelf.parts.length + 1,
      });
    report(0);
    const learnt = learn(shelf, analyser, method);
    const placed = shelf.parts.map(({ size, documents }, done) => {
      report(done + 1);
      const rows = new Float32Array(size * DIMENSIONS);
      let row = 0;
      for (const fields of documents())
        if (row < size) rows.set(vectorOf(learnt, analyser, fields), row++ * DIMENSIONS);
      return quantise(rows, DIMENSIONS);
    });
    report(shelf.parts.length + 1);
    return { lexicon: learnt, parts: placed };
  });
  return { stream: method, kind: "learnt", parts, place: (question) => vectorOf(lexicon, analyser, [question]) };
}
