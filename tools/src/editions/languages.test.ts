import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRange } from "@parms/corpus";
import { DataStore } from "@parms/datasets";
import { analyserFor, detectLanguage } from "@parms/nlp";
import { describe, expect, test } from "vitest";
import { baseLanguages, correctedVerses, shortQuestions, translationsIn } from "./shelf.ts";

const store = new DataStore();
const misses = (language: string, texts: string[]) => texts.filter((text) => detectLanguage(text) !== language);

test("the base tier has 44 languages", () => expect(baseLanguages()).toHaveLength(44));

test.each(baseLanguages())("the verse of the throne is detected and analysed in %s", (language) => {
  const verses = correctedVerses(store, translationsIn(language)[0]?.id ?? "quran.simple");
  const text = verses[parseRange("2:255")[0]];
  expect(detectLanguage(text)).toBe(language);
  const stops = new Set<boolean>();
  analyserFor(language).scan(text, ({ stop, term }, start, end) => {
    stops.add(stop);
    expect(stop || term.length > 0).toBe(true);
    expect(end - start).toBeLessThan(40);
  });
  expect(stops.size).toBe(2);
});

test("short questions are all right in English and Arabic, and nine in ten overall", () => {
  const questions = shortQuestions();
  const wrong = questions.filter(([language, text]) => detectLanguage(text) !== language);
  expect(wrong.filter(([language]) => language === "en" || language === "ar")).toEqual([]);
  expect(wrong.length / questions.length).toBeLessThan(0.1);
});

test("the thesis's questions are English", () => {
  const xml = readFileSync(store.paths("thesis.questions")[0], "utf8");
  const questions = Array.from(xml.matchAll(/<Text>(.*?)<\/Text>/gs), (match) => match[1]);
  expect([questions.length, misses("en", questions)]).toEqual([100, []]);
});

describe.skipIf(!process.env.PARMS_SAMPLES)("the sample questions", () => {
  const read = (name: string): string[] =>
    readFileSync(join(process.env.PARMS_SAMPLES ?? "", "questions", `${name}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text);

  test.each(["letters.en", "quiz.en", "sounds"])("%s is English", (name) =>
    expect(misses("en", read(name))).toEqual([]),
  );

  test("QUQA is Arabic on Arabic, Persian and Urdu keyboards", () => {
    const arabic = read("quqa.ar");
    const persian = arabic.map((text) => text.replace(/[يى]/g, "ی").replaceAll("ك", "ک"));
    const urdu = persian.map((text) => text.replaceAll("ه", "ہ").replaceAll("ة", "ۃ").replace(/[أإ]/g, "ا"));
    expect(misses("ar", [...arabic, ...persian, ...urdu])).toEqual([]);
  });
});
