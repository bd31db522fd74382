// Learns word vectors from the parallel corpus: two texts about one verse should point the same way.
import { seededRandom, writeAtomically } from "@parms/common";
import { VERSE_COUNT } from "@parms/corpus";
import { datasetById, tierOf } from "@parms/datasets";
import { analyserFor } from "@parms/nlp";
import {
  encodeBundle,
  normalise,
  packLists,
  quantise,
  similarities,
  stringTable,
  topScores,
  Vocabulary,
} from "@parms/ranking";
import { Resources } from "../../../packages/engine/src/data/resources.ts";
import { vectorsPath, type WordVectors } from "../../../packages/engine/src/fusion/model.ts";
import { STREAMS } from "../../../packages/engine/src/streams/index.ts";
import { indexedQuestions } from "../../../packages/engine/src/streams/question-index.ts";
import { BagEncoder, DIMENSIONS } from "./ask/bag-encoder.ts";

const LANGUAGES = ["en", "ar"];
const STEPS = 9000;
const BATCH = 128;
const NEIGHBOURS = 3;
const LEAST_NEARNESS = 0.55;

const random = seededRandom(1);
const resources = new Resources();
const vocabulary = new Vocabulary();
const uses: number[] = [];
const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];

/** For each verse, its texts in each stream of the base tier, as term numbers. */
function readTexts(language: string): number[][][][] {
  const termsOf = (text: string): number[] => {
    const terms: number[] = [];
    analyserFor(language).scan(text, ({ term, root, stop }) => {
      if (!stop) terms.push(...(root ? [term, root] : [term]).map((each) => vocabulary.add(`${language} ${each}`)));
    });
    for (const term of terms) uses[term] = (uses[term] ?? 0) + 1;
    return terms;
  };
  const inBase = (id: string): boolean => tierOf(datasetById(id)) === "base";
  const streams = STREAMS.filter((stream) => stream.datasets(resources, language).some(inBase));
  const readers = streams.map((stream) => stream.texts(resources, language));
  return Array.from({ length: VERSE_COUNT }, (_, verse) => readers.map((textsOf) => textsOf(verse).map(termsOf)));
}

const texts = LANGUAGES.map(readTexts);
const encoder = new BagEncoder(uses, random);
const questionCounts = indexedQuestions(resources, "en").map(({ questions }) => questions.length);
// A verse is drawn as often as it has questions.
const urn = questionCounts.flatMap((count, verse) => Array<number>(count).fill(verse));

for (let step = 0; step < STEPS; step++) {
  const own = texts[step % 2];
  const other = random() < 0.25 ? texts[(step + 1) % 2] : own;
  const pairs = [...new Set(Array.from({ length: BATCH }, () => pick(urn)))].map((verse) => {
    const anchor = random() < 0.6 ? pick(own[verse][1]) : pick(pick(own[verse]));
    const rest = other[verse].flatMap((stream, number) => [
      pick(stream),
      ...(number === 1 ? [pick(stream), pick(stream)] : []),
    ]);
    return [anchor, rest.filter((text) => text !== anchor && random() < 0.8).flat()] as const;
  });
  encoder.learn(pairs, 1 - step / STEPS);
}

LANGUAGES.forEach((language, number) => {
  const kept = vocabulary.terms.flatMap((term, id) => (term.startsWith(language) && uses[id] > 1 ? [id] : []));
  const terms = kept.map((id) => vocabulary.terms[id].slice(3));
  const rows = new Float32Array(kept.length * DIMENSIONS);
  for (const [row, id] of kept.entries()) rows.set(encoder.sum([id]), row * DIMENSIONS);
  const words = quantise(rows, DIMENSIONS);
  const rowOf = (row: number): Float32Array => rows.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS);
  for (const row of kept.keys()) normalise(rowOf(row));
  // A rare word's vector is mostly its one verse's, so only common stems are offered as neighbours.
  const offered = kept.flatMap((id, row) => (uses[id] >= 12 && !terms[row].startsWith("√") ? [row] : []));
  const directions = quantise(Float32Array.from(offered.flatMap((row) => [...rowOf(row)])), DIMENSIONS);
  const nearest = terms.map((term, row) => {
    const near = term.startsWith("√")
      ? []
      : topScores(similarities(directions, rowOf(row)), NEIGHBOURS + 1, LEAST_NEARNESS);
    return near.filter(({ document }) => offered[document] !== row).slice(0, NEIGHBOURS);
  });
  const verses = new Float32Array(VERSE_COUNT * DIMENSIONS);
  texts[number].forEach((streams, verse) => {
    const vector = verses.subarray(verse * DIMENSIONS, (verse + 1) * DIMENSIONS);
    streams.forEach((stream, position) => {
      const part = encoder.sum(stream.flat());
      normalise(part);
      for (let at = 0; at < DIMENSIONS; at++) vector[at] += part[at] * (position === 1 ? 2 : 1);
    });
    normalise(vector);
  });
  const vectors: WordVectors = {
    terms: stringTable(terms),
    words,
    neighbours: packLists(nearest.map((near) => near.map(({ document }) => offered[document]))),
    nearness: Float32Array.from(nearest.flat(), ({ score }) => score),
    verses: quantise(verses, DIMENSIONS),
  };
  writeAtomically(vectorsPath(language), encodeBundle(vectors));
  console.log(`${language}: ${terms.length} terms`);
});
