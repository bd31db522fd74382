import fc from "fast-check";
import { expect, it } from "vitest";
import { parseQuery } from "./parser.ts";
import { written } from "./syntax.ts";

function read(text: string) {
  const notes = new Set<string>();
  const query = parseQuery(text, notes);
  return { as: query && written(query), notes: [...notes] };
}

it.each([
  ["mercy AND patience", "mercy patience"],
  ["Noah OR Lot sura:11", "(Noah OR Lot) sura:11"],
  ["(Noah ship) | Lot", "(Noah ship) OR Lot"],
  ['Noah -ship NOT "his son"', 'Noah NOT ship NOT "his son"'],
  ["NOT NOT Noah", "Noah"],
  ["“in the name”", '"in the name"'],
  ["well-known - signs", "well-known signs"],
  ["Surah: 2 meccan", "sura:2 revelation:meccan"],
  ["أصحاب و سورة:الكهف", "أصحاب sura:الكهف"],
  ["mercy 2:1-160", "mercy verse:2:1-160"],
  ["\u200fلَا رَيۡبَۛ ۚ فِيهِ ﴿٢﴾", "لَا رَيۡبَۛ فِيهِ"],
])("reads %s", (text, as) => {
  expect(read(text)).toEqual({ as, notes: [] });
});

it.each([
  ['"in the', '"in the"', /quotation mark/],
  ["(Noah OR Lot", "Noah OR Lot", /not closed/],
  ["Noah) Lot", "Noah Lot", /closing bracket/],
  ["OR Noah", "Noah", /OR lacks/],
  ["Noah NOT", "Noah", /NOT lacks/],
  ["Noah sura:", "Noah", /no value/],
  ["colour:red", "colour red", /no field/],
  [`${"(".repeat(3000)}Noah`, "Noah", /deep/],
])("mends a broken query (%#)", (text, as, note) => {
  expect(read(text).as).toBe(as);
  expect(read(text).notes.join()).toMatch(note);
});

it("writes any query so that it reads the same again", () => {
  const piece = fc.constantFrom("a", "b*", "OR", "AND", "NOT", "-c", "(", ")", '"', "sura:2", "sura:", "|", "قل");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const { as } = read(pieces.join(" "));
      if (as) expect(read(read(as).as as string)).toEqual({ as: read(as).as, notes: [] });
    }),
    { seed: 5, numRuns: 1000 },
  );
});
