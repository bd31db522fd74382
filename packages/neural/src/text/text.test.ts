import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { writeTinyModel } from "../tiny-model.fixture.ts";
import { openTokenizer } from "./tokenizer.ts";
import { unigramCutter } from "./unigram.ts";
import { windowsOver } from "./windows.ts";

const folder = writeTinyModel(mkdtempSync(join(tmpdir(), "parms-model-")));
afterAll(() => rmSync(folder, { recursive: true }));

test("a pair gets its special tokens and types", async () => {
  const { text, sequence } = await openTokenizer(folder);
  expect(sequence(text("Who?", 9), text("Noah built the ark", 3))).toEqual({
    ids: [2, 11, 14, 3, 4, 5, 9, 3],
    types: [0, 0, 0, 0, 1, 1, 1, 1],
    second: 4,
  });
});

test("text cannot spell a special token", async () => {
  expect((await openTokenizer(folder)).text("the [SEP] ark", 9)).not.toContain(3);
});

test("a word is cut into its likeliest pieces, and a run of unknown letters is one", () => {
  const vocab = Object.entries({ "<unk>": 0, a: -2, b: -2, ab: -3, abb: -9 });
  expect(unigramCutter({ vocab, unk_id: 0 })("abb😀xa")).toEqual([3, 2, 0, 1]);
});

test("windows fit, and own every token once", () => {
  const property = fc.property(fc.nat(500), fc.integer({ min: 1, max: 60 }), (count, size) => {
    let owned = 0;
    for (const { start, end, ownStart, ownEnd } of windowsOver(count, size)) {
      expect(end - start).toBeLessThanOrEqual(size);
      expect(start <= ownStart && ownStart === owned && ownEnd <= end).toBe(true);
      owned = ownEnd;
    }
    expect(owned).toBe(count);
  });
  fc.assert(property, { seed: 1 });
});
