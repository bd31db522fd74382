import { editDistance } from "@parms/nlp";
import fc from "fast-check";
import { expect, it } from "vitest";
import { termsFitting, termsNear } from "./terms.ts";
import { indexText } from "./text-index.ts";

const word = fc.stringMatching(/^[a-d]{3,8}$/);
const terms = [...new Set(fc.sample(word, { seed: 5, numRuns: 500 }))].sort();
const { index } = indexText((verse, add) => {
  if (verse < terms.length) add({ folded: terms[verse] }, 0, 1);
});

it("finds the terms that a regular expression finds", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-d*?]{1,6}$/), (pattern) => {
      const fits = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`);
      expect(termsFitting(index, pattern).map((term) => terms[term])).toEqual(terms.filter((term) => fits.test(term)));
    }),
    { seed: 5, numRuns: 500 },
  );
});

it("finds the nearest terms that measuring them all finds", () => {
  fc.assert(
    fc.property(word, (typed) => {
      const near = termsNear(index, typed);
      const wanted = terms.filter((term) => editDistance(typed, term, 2) === near.edits);
      expect(near.terms.map((term) => terms[term]).sort()).toEqual(wanted);
    }),
    { seed: 5, numRuns: 300 },
  );
});
