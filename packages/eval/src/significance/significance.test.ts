import { expect, it } from "vitest";
import { bootstrapInterval, compare, randomisationTest } from "../index.ts";
import { holm } from "./resampling.ts";

const a = [1, 0.5, 0, 1, 0.25, 1, 0, 0.5, 1, 0.2];
const b = [0.5, 0.5, 0, 0.2, 1, 0.5, 0.1, 0, 0.25, 0];

it("gives the exact p-value of scipy's permutation_test", () => {
  expect(randomisationTest(a, b)).toBe(0.1640625);
  expect(randomisationTest(a, a)).toBe(1);
});

it("samples a p-value near the binomial one, the same for the same seed", () => {
  // 25 wins and 15 losses: the two-sided sign test gives 0.1539.
  const wins = Array.from({ length: 40 }, (_, at) => Number(at < 25));
  const test = (seed) =>
    randomisationTest(
      wins,
      wins.map((value) => 1 - value),
      { seed, trials: 50_000 },
    );
  expect(test(1)).toBeCloseTo(0.1539, 2);
  expect(test(1)).toBe(test(1));
  expect(test(2)).not.toBe(test(1));
});

it("gives a bootstrap interval near the normal one", () => {
  const halves = Array.from({ length: 400 }, (_, at) => at % 2);
  expect(bootstrapInterval(halves)).toEqual([expect.closeTo(0.451, 2), expect.closeTo(0.549, 2)]);
});

it("corrects by Holm's steps", () => {
  expect(holm([0.04, 0.01, 0.03, 0.6])).toEqual([0.09, 0.04, 0.09, 0.6]);
});

it("compares each system with the first, or every pair", () => {
  const system = (name, map, mean) => ({
    name,
    evaluation: { questions: [], perQuestion: { map }, means: { map: mean } },
  });
  const systems = [system("b", b, 0.25), system("a", a, 0.5), system("same", b, 0.25)];
  expect(compare(systems, ["map"])).toMatchObject([
    { system: "a", baseline: "b", difference: 0.25, wins: 6, ties: 2, losses: 2, adjustedP: 0.328125 },
    { system: "same", ties: 10, p: 1, interval: [0, 0] },
  ]);
  expect(compare(systems, ["map"], { allPairs: true })).toHaveLength(3);
  expect(() => compare(systems, ["thesis-mrr"])).toThrow(/not a plain mean/);
});
