import { seededRandom } from "@parms/common";
import { expect, test } from "vitest";
import { packLists } from "../postings/lists.ts";
import { normalise } from "../vectors/vectors.ts";
import { LEARNERS } from "./index.ts";

test.each(Object.entries(LEARNERS))("%s puts the terms of one subject together", (_, learner) => {
  const random = seededRandom(1);
  const texts = Array.from({ length: 300 }, (_, text) =>
    Array.from({ length: 12 }, () => 10 * (text % 3) + Math.floor(10 * random())),
  );
  const rows = learner({ texts: packLists(texts), termCount: 30, dimensions: 3, random });
  const words = Array.from({ length: 30 }, (_, term) => rows.subarray(3 * term, 3 * term + 3));
  words.forEach(normalise);
  const cosine = (a, b) => words[a].reduce((sum, value, at) => sum + value * words[b][at], 0);
  for (const term of [0, 10, 20]) expect(cosine(term, term + 5)).toBeGreaterThan(cosine(term, (term + 15) % 30) + 0.3);
});

test.each(Object.entries(LEARNERS))("%s copes with fewer texts than dimensions", (_, learner) => {
  const rows = learner({ texts: packLists([[0, 1], [2], []]), termCount: 3, dimensions: 16, random: seededRandom(1) });
  expect(rows).toHaveLength(48);
  expect(rows.every(Number.isFinite)).toBe(true);
});
