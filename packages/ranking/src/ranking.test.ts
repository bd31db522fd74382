import fc from "fast-check";
import { expect, test } from "vitest";
import * as ranking from "./index.ts";

const { accumulate, topScores, valueAt, weigh, WEIGHTINGS } = ranking;

function count(documents) {
  const writer = new ranking.PostingsWriter();
  for (const terms of documents) {
    for (const term of terms) writer.add(term);
    writer.endDocument();
  }
  return writer.finish();
}

const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 200 });
const documentsOf = (size) => fc.array(fc.array(fc.nat(12)), { minLength: size, maxLength: size });

test("the weights of the thesis's appendix 6", () => {
  // Terms 0 to 4 are retali, payment, kill, retribut and compens; documents 0 and 1 are 2:178 and 5:95.
  const holders = [
    [5, [0]],
    [4, [0]],
    [49, [0, 1]],
    [22, [1]],
    [5, [1]],
  ];
  const documents = Array.from({ length: 6236 }, () => []);
  holders.forEach(([frequency, named], term) => {
    for (let n = 0; n < frequency; n++) documents[named[n] ?? 100 + n].push(term);
  });
  const weights = weigh(count(documents), WEIGHTINGS.idf);
  expect(valueAt(weights, 0, 0)).toBeCloseTo(10.28447711, 5);
  const scores = new Float32Array(6236);
  for (let term = 0; term < 5; term++) accumulate(scores, weights, term, 1);
  expect(scores[0]).toBeCloseTo(27.88257768, 4);
  expect(scores[1]).toBeCloseTo(25.42314606, 4);
});

test("BM25 by its formula", () => {
  const weights = weigh(count([[0, 0, 1], [1]]), WEIGHTINGS.bm25);
  expect(valueAt(weights, 0, 0)).toBeCloseTo((Math.log(2) * 2.2 * 2) / (2 + 1.2 * (0.25 + 0.75 * 1.5)), 6);
});

test("merged postings hold the weighted sum of the counts", () => {
  check(documentsOf(5), documentsOf(5), (first, second) => {
    const merged = ranking.mergePostings([count(first), count(second)], [1, 3]);
    for (let term = 0; term <= 13; term++) {
      const times = (terms) => terms.filter((each) => each === term).length;
      const expected = first.map((terms, document) => times(terms) + 3 * times(second[document]));
      const scores = new Float32Array(5);
      accumulate(scores, merged, term, 1);
      expect([...scores]).toEqual(expected);
      expect(expected.map((_, document) => valueAt(merged, term, document))).toEqual(expected);
    }
  });
});

test("the top scores are those of a full sort", () => {
  check(fc.array(fc.nat(5), { size: "large" }), fc.oneof(fc.nat(12), fc.constant(300)), (scores, size) => {
    const all = scores.map((score, document) => ({ document, score })).filter(({ score }) => score > 0);
    expect(topScores(Float32Array.from(scores), size)).toEqual(all.sort(ranking.byScore).slice(0, size));
  });
});

test("a lower related answer lends its score and drops out", () => {
  const ranked = [5, 4, 3].map((score, document) => ({ document, score }));
  const related = [[], [2], [1]];
  expect(ranking.absorbRelated(ranked, (document) => related[document])).toEqual([
    { document: 1, score: 7 },
    { document: 0, score: 5 },
  ]);
});

test("a string table survives storage", () => {
  check(fc.uniqueArray(fc.string({ unit: "binary" })), (strings) => {
    const table = ranking.decodeBundle(ranking.encodeBundle(ranking.stringTable(strings)));
    expect(strings.map((text) => ranking.stringAt(table, ranking.idOf(table, text)))).toEqual(strings);
    expect(ranking.idOf(table, `${strings.join("")}!`)).toBe(-1);
  });
});

test("a bundle with any byte changed, or cut short, does not open", () => {
  const bytes = ranking.encodeBundle({ name: "index", postings: count([[0, 1], [1]]) });
  for (let at = 0; at < bytes.length; at++) {
    expect(ranking.decodeBundle(bytes.with(at, bytes[at] ^ 1))).toBeUndefined();
    expect(ranking.decodeBundle(bytes.subarray(0, at))).toBeUndefined();
  }
});

test("terms are translated by where they stand, even beside a commoner term", () => {
  const source = count([[0, 1], [0, 2], [0, 1], [0], [0, 2]]);
  const target = count([[2, 0], [2, 1], [2, 0], [2], [2, 1]]);
  expect(ranking.translateTerms(source, target, 0.1).map(([best]) => best.term)).toEqual([2, 0, 1]);
});

test("one fused stream with no shared part is BM25", () => {
  const counts = count([[0, 0, 1], [1], [0, 2]]);
  const weights = { own: 2.2, shared: 0, saturation: 1.2, lengthBias: 0 };
  const fused = ranking.fuseStreams([counts], ranking.alignPostings([counts]), [weights]);
  const expected = weigh(counts, ranking.bm25(1.2, 0));
  expect([...fused.values]).toEqual([...expected.values].map((value) => expect.closeTo(value, 5)));
});

test("byte vectors keep their products", () => {
  const vectors = ranking.quantise(Float32Array.of(3, -4, 1, 0, 0, 0), 3);
  expect([...ranking.similarities(vectors, Float32Array.of(1, 1, 2))]).toEqual([expect.closeTo(1, 1), 0]);
});

test("pruning keeps each term's heaviest entries", () => {
  const { postings, kept } = ranking.prunePostings(count([[0, 0, 1], [0], [0, 0, 0]]), 2);
  expect([0, 1, 2].map((document) => valueAt(postings, 0, document))).toEqual([2, 0, 3]);
  expect([...kept]).toEqual([0, 2, 3]);
});
