import fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf } from "./pieces.ts";

const marked = (text, ...spans) =>
  piecesOf(
    text,
    spans.map(([start, end]) => ({ start, end })),
  ).flatMap((piece) => (piece.marked ? piece.text : []));

test("a span within an Arabic word takes the whole word, with its marks", () => {
  expect(marked("قُلۡ هُوَ ٱللَّهُ أَحَدٌ", [11, 13])).toEqual(["ٱللَّهُ"]);
  expect(marked("صبر، اجر", [1, 2])).toEqual(["صبر"]);
});

test("other scripts are cut where the span says, but never within a character", () => {
  expect(marked("merciful", [0, 4])).toEqual(["merc"]);
  expect(marked("你们当借坚忍", [4, 6])).toEqual(["坚忍"]);
  expect(marked("a𐍈e\u0301b", [2, 4])).toEqual(["𐍈e\u0301"]);
});

test("spans outside the text mark nothing", () => {
  expect(marked("هُوَ", [-9, 0], [4, 9])).toEqual([]);
});

test("the pieces join up to the text, and no cut parts two Arabic letters", () => {
  const text = fc.string({ unit: fc.constantFrom("ب", "ٱ", "ل", "\u064e", "\u06e1", " ", "\u00a0", "a", "𐍈") });
  const offset = fc.integer({ min: -3, max: 20 });
  const property = fc.property(text, fc.array(fc.record({ start: offset, end: offset })), (whole, spans) => {
    const pieces = piecesOf(whole, spans).map((piece) => piece.text);
    expect(pieces.join("")).toBe(whole);
    expect(pieces.join("|")).not.toMatch(/\|\p{M}|[بٱل\p{M}]\|[بٱل]|\p{Cs}/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
