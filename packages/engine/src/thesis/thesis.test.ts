import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openParms, parseRange, refOf } from "../index.ts";

const base = openParms();
const questions = readFileSync(base.data.paths("thesis.questions")[0], "utf8")
  .split("<Question ")
  .slice(1)
  .map((xml) => ({
    text: /<Text>(.*?)<\/Text>/s.exec(xml)[1],
    gold: [...xml.matchAll(/>(\d+:\d+)</g)].map(([, ref]) => refOf(parseRange(ref)[0])),
  }));

async function found(parms, options) {
  let count = 0;
  for (const { text, gold } of questions) {
    if ((await parms.rank(text, options)).answers.some(({ ref }) => gold.includes(ref))) count++;
  }
  return count;
}

const onShakir = (question, parameters) => base.rank(question, { edition: "en.shakir", parameters });
const termsOf = async (...args) => (await onShakir(...args)).terms.map(({ term, origin }) => `${term} ${origin}`);

test.each([
  ["en.shakir", 34],
  ["en.yusufali", 42],
  ["en.sarwar", 43],
])("BPS on %s is within 5 of the thesis's %i", async (edition, published) => {
  expect(Math.abs((await found(base, { preset: "bps", edition })) - published)).toBeLessThanOrEqual(5);
});

describe.skipIf(!process.env.PARMS_MIRROR)("with the packs", () => {
  const parms = openParms({ home: process.env.PARMS_TEST_PACKS_HOME });

  test.each([
    ["bps", 57],
    ["eps", 63],
  ])("%s merged is within 5 of the thesis's %i", async (preset, published) => {
    expect(Math.abs((await found(parms, { preset })) - published)).toBeLessThanOrEqual(5);
  });

  test("side by side, a verse comes once", async () => {
    const { answers } = await parms.rank("orphans", { parameters: { translation: "side-by-side" } });
    expect(new Set(answers.map(({ ref }) => ref)).size).toBe(10);
  });
});

test("the question of appendix 6 gains its synonyms and QurTerms", async () => {
  const terms = await termsOf("the law of retribution and Qisas", { wordnet: "question", translateTerms: true });
  expect(terms).toEqual(
    expect.arrayContaining(["jurisprud wordnet", "requit wordnet", "retali qurterms", "qisa question"]),
  );
});

test.each(["Mus-haf", "Qur’aan", "As-Salamu 'Alaikum"])("QurTerms knows %s", async (question) => {
  expect((await termsOf(question, { translateTerms: true })).join()).toContain("qurterms");
});

test("WordNet on documents finds a verse by a word that it lacks", async () => {
  expect((await onShakir("jurisprudence", {})).answers).toEqual([]);
  expect((await onShakir("jurisprudence", { wordnet: "documents" })).answers.length).toBeGreaterThan(0);
});

test("a cosine is at most 1, and the cut-off is the number of answers", async () => {
  const { answers } = await onShakir("the mercy of the Lord", { similarity: "cosine", weight: "tf-idf", cutoff: 3 });
  expect(answers.map(({ score }) => score > 0 && score <= 1.0001)).toEqual([true, true, true]);
});
