import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSpans, fuseScores, LONGEST_PASSAGE, LONGEST_SPAN, spanChances, splitPassage } from "./index.ts";

const scores = (start, end, none = 0) => ({ start: Float32Array.from(start), end: Float32Array.from(end), none });
const passage = splitPassage("one two .  three four");

test("a span is a slice, and its token positions count punctuation", () => {
  const [best] = decodeSpans(passage, scores([0, 9, 0, 0], [0, 0, 9, 0]));
  expect(best).toMatchObject({ text: "two .  three", start: 4, end: 16, firstToken: 1, lastToken: 3 });
  expect(best.score).toBeCloseTo(1, 2);
});

test("the span with the best expected overlap beats the likeliest", () => {
  const ends = [0.4, 0, 0.3, 0.3].map((chance) => Math.log(chance + 1e-9));
  expect(decodeSpans(passage, scores([20, 0, 0, 0], ends))[0].text).toBe("one two .  three");
});

test("there is no answer when silence should score better", () => {
  expect(decodeSpans(passage, scores([9, 0, 0, 0], [9, 0, 0, 0], 0.6))).toEqual([]);
  expect(decodeSpans(passage, scores([9, 0, 0, 0], [9, 0, 0, 0], 0.4))[0].text).toBe("one");
});

test("any scores give at most ten exact, ranked spans that do not overlap", () => {
  const logit = fc.double({ min: -90, max: 90, noNaN: true });
  const word = fc.tuple(fc.constantFrom("a ", "bb , ", "ج\n"), logit, logit);
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 120, size: "max" }), (words) => {
    const [texts, starts, ends] = [0, 1, 2].map((part) => words.map((each) => each[part]));
    const text = texts.join("");
    const spans = decodeSpans(splitPassage(text), scores(starts, ends));
    expect(spans.length >= 1 && spans.length <= 10).toBe(true);
    for (const [at, span] of spans.entries()) {
      expect(text.slice(span.start, span.end)).toBe(span.text);
      expect(text.split(/\s+/).slice(span.firstToken, span.lastToken + 1)).toEqual(span.text.split(/\s+/));
      for (const above of spans.slice(0, at))
        expect(above.score >= span.score && (above.end < span.start || above.start > span.end)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a span's chance follows its edges, its inside and its length", () => {
  const shape = { inside: Float32Array.of(0, 1), lengths: new Float32Array(12).with(1, 2) };
  const chances = spanChances({ ...scores([0, 3], [0, 0]), shape });
  expect(Math.log(chances[1] / chances[0])).toBeCloseTo(3);
  expect(Math.log(chances[LONGEST_SPAN] / chances[0])).toBeCloseTo(4);
});

test("plain fusion is the mean", () => {
  expect(fuseScores([scores([2, 0], [0, 4], 0.25), scores([0, 0], [2, 0], 0.75)])).toEqual(scores([1, 0], [1, 2], 0.5));
});

test("an empty or over-long passage is refused", () => {
  expect(() => splitPassage(" \n")).toThrow("The passage is empty.");
  expect(() => splitPassage(". .")).toThrow("The passage has no words.");
  expect(() => splitPassage("a".repeat(LONGEST_PASSAGE + 1))).toThrow("the limit is 100000");
});
