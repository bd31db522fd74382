import { expect, test } from "vitest";
import { applyErrata, parallelCorpus, parseRange, placeOf, readEdition, refOf, VERSE_COUNT } from "./index.ts";

test("every verse's reference leads back to it", () => {
  for (let verse = 0; verse < VERSE_COUNT; verse++) expect(parseRange(refOf(verse))).toEqual([verse]);
});

test("padded references and ranges", () => {
  expect(parseRange("002:255").map(placeOf)).toEqual([{ sura: 2, aya: 255, juz: 3, page: 42 }]);
  expect(parseRange("1:7-2:2").map(refOf)).toEqual(["1:7", "2:1", "2:2"]);
  expect(placeOf(VERSE_COUNT - 1)).toEqual({ sura: 114, aya: 6, juz: 30, page: 604 });
});

test.each([
  ["2:287", "sura 2 has 286 verses"],
  ["115:1", "no sura 115"],
  ["2:5-1", "ends before it starts"],
  ["two", "not a reference"],
])("%s is refused", (text, cause) => expect(() => parseRange(text)).toThrow(cause));

test("errata shift, join, cut and withhold, always from the source's numbering", () => {
  const errata = [
    { verses: "1:1", parts: [{ verse: "1:1" }, { verse: "1:2" }] },
    { verses: "1:2", shift: 1 },
    { verses: "1:3", parts: [{ verse: "1:4", end: 1 }] },
    { verses: "1:4", parts: [] },
  ];
  expect(applyErrata(["a", "b", "c", "de"], errata)).toEqual(["a b", "c", "d", ""]);
});

test("an edition of the wrong length is refused", () => {
  expect(() => readEdition('["one"]')).toThrow("1 verses, not 6236");
});

test("editions merge into one document or stand side by side", () => {
  const editions = [
    ["a1", "a2"],
    ["b1", "b2"],
  ];
  expect(parallelCorpus(editions, "merged").textsOf(1)).toEqual(["a2", "b2"]);
  const rivals = parallelCorpus(editions, "side-by-side");
  expect([rivals.size, rivals.textsOf(2), rivals.unitOf(2)]).toEqual([4, ["b1"], 0]);
});
