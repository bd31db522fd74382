import fc from "fast-check";
import { expect, test } from "vitest";
import { Analyser, analyserFor, thesisAnalyser } from "./index.ts";

const verbatim = () => new Analyser({ fold: (word) => word });

test("tokens carry their offsets, and stop words are dropped", () => {
  expect(analyserFor("en").tokens("The Qur’ān's 'wives' ate")).toEqual([
    { term: "quran", start: 4, end: 12 },
    { term: "wife", start: 14, end: 19 },
    { term: "eat", start: 21, end: 24 },
  ]);
});

test("the tokenizer agrees with a regular expression on any text", () => {
  const analyser = verbatim();
  const text = fc.string({ unit: fc.constantFrom(..."ab'Z9 .-éبِ\n😀") });
  fc.assert(
    fc.property(text, (value) => {
      const expected = [...value.matchAll(/[\p{L}\p{N}\p{M}]+(?:'[\p{L}\p{N}\p{M}]+)*/gu)];
      expect(analyser.tokens(value)).toEqual(
        expected.map(({ 0: term, index }) => ({ term, start: index, end: index + term.length })),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("words stay right when the cache fills and starts afresh", () => {
  const words = Array.from({ length: 300_000 }, (_, number) => `w${number}`).join(" ");
  expect(verbatim().terms(words).join(" ") === words).toBe(true);
});

test.each([
  ["snowball", ["generous", "retali", "women"]],
  ["porter", ["gener", "retali", "women"]],
  ["pling", ["generously", "retaliation", "woman"]],
])("the %s stemmer", (stemmer, terms) => {
  expect(thesisAnalyser({ stopWords: true, stemmer }).terms("generously the retaliations, women")).toEqual(terms);
});

test("Arabic loses vowels, the article and endings, and keeps the name of God", () => {
  expect(analyserFor("ar").terms("وَبِالْوَالِدَيْنِ في الصلاة لله")).toEqual(["والد", "صلا", "الله"]);
});
