import { describe, expect, it } from "vitest";
import { evaluate, macroF1, partialAveragePrecision } from "../index.ts";

const judged = (nested) => new Map(Object.entries(nested).map(([id, grades]) => [id, new Map(Object.entries(grades))]));
const score = (judgments, run, metrics, options) =>
  evaluate(judged(judgments), new Map(Object.entries(run)), metrics, options);

describe("evaluate", () => {
  // Sharifian et al. 2023, tables 10 and 11. It misprints 11.550 as 11.555.
  it.each([
    [[5, 2, 1, 1, 1], 1, 10, 7.581, 1],
    [[5, 4, 5, 3, 4], 1, 21, 12.867, 0.987],
    [[5, 3, 2, 4, 5], 0.888, 19, 11.55, 0.945],
    [[4, 1, 5, 2, 4], 0.756, 16, 9.543, 0.886],
  ])("gives Popfa's figures for the grades %j", (grades, ...figures) => {
    const { means } = score({ q: { ...grades } }, { q: Object.keys(grades) }, ["map", "cg@5", "dcg@5", "ndcg@5"], {
      minGrade: 3,
    });
    expect(Object.values(means)).toEqual(figures.map((figure) => expect.closeTo(figure, 2)));
  });

  it("keeps the thesis's measures apart from the standard ones", () => {
    const judgments = { a: { x: 1, y: 1, z: 1 }, b: { x: 1 }, c: { x: 1 } };
    const names = ["accuracy", "precision", "recall", "map", "mrr"].map((name) => `thesis-${name}@10`);
    const { means } = score(judgments, { a: ["w", "x"], b: ["w"] }, [...names, "MAP@10", "mrr@10"]);
    expect(Object.values(means)).toEqual(
      [1 / 3, 1 / 2, 1 / 5, 1 / 6, 1 / 2, 1 / 18, 1 / 6].map((value) => expect.closeTo(value, 9)),
    );
  });

  it("scores a missing question 0, leaves out an unjudged one, and credits a document once", () => {
    const evaluation = score({ a: { x: 1 }, b: { x: 1 } }, { a: ["x", "x"], c: ["x"] }, ["map"]);
    expect(evaluation).toMatchObject({ means: { map: 0.5 }, missing: ["b"], unjudged: ["c"], ranks: [[1], []] });
  });

  it("gives a question with no answer its point only for -1 alone", () => {
    const none = { "-1": 1 };
    const { perQuestion } = score({ a: none, b: none, c: none }, { a: ["-1"], b: ["-1", "x"] }, [
      "map@10",
      "precision@10",
    ]);
    expect(perQuestion).toEqual({ "map@10": [1, 0, 0], "precision@10": [1, 0, 0] });
  });

  it.each(["map@0", "constructor", "f1"])("refuses the metric %s", (name) => {
    expect(() => score({ a: { x: 1 } }, {}, [name])).toThrow(/not a metric/);
  });
});

describe("partialAveragePrecision", () => {
  const passage = "a b . c من d e f g a b";
  const pair = (...answers) => ({
    passage,
    answers: answers.map(([text, start_char = passage.indexOf(text)]) => ({ text, start_char })),
  });
  const pap = (judgment, ...spans) =>
    partialAveragePrecision(
      judgment,
      spans.map(([start, end]) => ({ start, end })),
    );

  it("does not count punctuation or stop words, and drops a prediction made only of them", () => {
    expect(pap(pair(["c من d"]), [2, 2], [2, 5])).toBe(1);
    expect(pap(pair(["c من d"]), [0, 0], [3, 4])).toBeCloseTo(2 / 3 / 2);
  });

  it("cuts a prediction between two answers, the odd token going to the later", () => {
    // The pieces are "a b c" and "d e f g".
    expect(pap(pair(["a b"], ["f g"]), [0, 8])).toBeCloseTo((0.8 + (0.8 + 2 / 3) / 2) / 2);
  });

  it("counts answers with the same text once", () => {
    expect(pap(pair(["a b"], ["a b", passage.lastIndexOf("a b")]), [9, 10], [0, 1])).toBe(1);
  });

  it("rewards silence where there is no answer", () => {
    expect([pap(pair()), pap(pair(), [0, 0])]).toEqual([1, 0]);
  });
});

it("averages F1 over the gold labels", () => {
  const scores = macroF1(["a", "a", "b", "c"], ["a", "b", "b", undefined]);
  expect(scores.macroF1).toBeCloseTo((2 / 3 + 2 / 3 + 0) / 3);
  expect(scores.accuracy).toBe(0.5);
});
