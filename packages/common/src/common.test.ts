import { expect, test, vi } from "vitest";
import { lazy, memoise, quoted, seededRandom, shuffled } from "./index.ts";

test("lazy computes once, and tries again after a failure", () => {
  const compute = vi
    .fn()
    .mockImplementationOnce(() => JSON.parse("{"))
    .mockReturnValue(7);
  const value = lazy(compute);
  expect(value).toThrow();
  expect([value(), value(), compute.mock.calls.length]).toEqual([7, 7, 2]);
});

test("memoise forgets the oldest key past its limit", () => {
  const compute = vi.fn((key) => key * 2);
  const double = memoise(compute, 2);
  expect([1, 2, 1, 3, 1].map(double)).toEqual([2, 4, 2, 6, 2]);
  expect(compute.mock.calls.flat()).toEqual([1, 2, 3, 1]);
});

test("a seed fixes a shuffle, which keeps every item", () => {
  const items = [...Array(20).keys()];
  const once = shuffled(items, seededRandom(1));
  expect(once).toEqual(shuffled(items, seededRandom(1)));
  expect(once).not.toEqual(items);
  expect(once.toSorted((a, b) => a - b)).toEqual(items);
});

test("quoted text stays on one short line", () => {
  expect(quoted("a\n\u001b[2J")).toBe('"a\\n\\u001b[2J"');
  expect(quoted("x".repeat(1000))).toHaveLength(63);
});
