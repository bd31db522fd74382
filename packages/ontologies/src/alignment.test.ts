import fc from "fast-check";
import { expect, test } from "vitest";
import { alignWithMushaf } from "./index.ts";

const wordsFor = (verse, pieces) => alignWithMushaf(verse, pieces).map(({ start, end }) => verse.slice(start, end));

test("prefixes, endings and elided pieces stay with their words, and signs are not words", () => {
  const verse = "۞\u00a0قَالُواْ وَرَبِّ";
  const runs = alignWithMushaf(verse, ["قَالُ", "وا۟", "وَ", "رَبِّ", ""]);
  expect(runs.map(({ position }) => position)).toEqual([0, 0, 1, 1, 1]);
  expect(runs[0].start).toBe(2);
});

test("a piece may span two words, or share one", () => {
  expect(wordsFor("بَعۡدَ مَا مَالِيَ", ["بَعْدَمَا", "مَا", "لِىَ"])).toEqual(["بَعۡدَ مَا", "مَالِيَ", "مَالِيَ"]);
});

test("however words are cut, each piece lands on the word that it came from", () => {
  const piece = fc.string({ unit: fc.constantFrom(..."اويبتمل"), minLength: 1, maxLength: 3 });
  const property = fc.property(fc.array(fc.array(piece, { minLength: 1, maxLength: 3 }), { minLength: 1 }), (words) => {
    const runs = alignWithMushaf(words.map((word) => word.join("")).join(" "), words.flat());
    expect(runs.map(({ position }) => position)).toEqual(words.flatMap((word, position) => word.map(() => position)));
  });
  fc.assert(property, { seed: 1 });
});
