import { readFileSync } from "node:fs";
import type { Random } from "@parms/common";
import { DataStore } from "@parms/datasets";
import { type SharedScript, wordsIn } from "../../../packages/nlp/src/detect/features.ts";
import { foldLatin } from "../../../packages/nlp/src/fold.ts";
import { latinFold, uzbekFold } from "../../../packages/nlp/src/languages/folds.ts";
import { functionWords } from "../../../packages/nlp/src/languages/stop-words.ts";
import { correctedVerses, shownEditions } from "./shelf.ts";

/** Every tenth verse is kept out of training, to measure on. */
export const isHeldOut = (verse: number): boolean => verse % 10 === 3;

type Lines = string[][];
type Sampler = () => string[];

/** Makes short texts like those that people type, from the translations and the project's own model-written lines. */
export class LanguageSamples {
  readonly #store = new DataStore();
  readonly #random: Random;
  readonly #terms: Lines;

  constructor(random: Random) {
    this.#random = random;
    const spellings = this.#linesOf("qurterms.extended").flatMap((line) =>
      line.includes(" = ") ? line.split(" = ")[0].split("|") : [],
    );
    this.#terms = split(spellings, "Latin");
  }

  samplerFor(language: string, script: SharedScript): Sampler {
    if (language === "en") return this.#english();
    if (language === "ar") return this.#arabic();
    const toLatin = language === "uz" && script === "Latin" ? uzbekFold() : (text: string) => text;
    const verses = split(this.#verses(proseIn(language)).map(toLatin), script);
    const small = split(functionWords(language), script).flat();
    const unaccented = script === "Latin" ? latinFold() : undefined;
    return () => {
      const words = this.#fragment(verses, 2);
      // Scripture seldom asks, so the question words come from the stop list.
      if (small.length > 0) for (const share of [0.5, 0.2]) if (this.#chance(share)) words.push(this.#pick(small));
      if (unaccented && words.length > 2 && this.#chance(0.3)) words.push(this.#pick(this.#terms)[0]);
      if (unaccented && this.#chance(0.2)) return words.map(unaccented);
      return script === "Arabic" && this.#chance(0.5) ? this.#onAnotherKeyboard(words) : words;
    };
  }

  #english(): Sampler {
    const verses = split(this.#verses(proseIn("en")), "Latin");
    const [questions, subjects] = ["Q", "K"].map((tag) => split(this.#indexed(tag), "Latin"));
    const sounds = split(this.#verses(["en.transliteration"]), "Latin");
    const glosses = this.#linesOf("wordnet").filter((line) => line.includes(" | "));
    const prose = split(
      glosses.map((line) => `${line.split(" ", 5)[4]} ${line.split(" | ")[1]}`),
      "Latin",
    );
    const term = (): string[] => this.#pick(this.#terms);
    const kinds: Sampler[] = [
      ...[verses, questions, questions, subjects, prose, prose].map((lines) => () => this.#fragment(lines, 1)),
      () => [...this.#fragment(questions, 1).slice(0, 4), ...term(), ...(this.#chance(0.5) ? term() : [])],
      () => [...term(), ...(this.#chance(0.4) ? term() : [])],
      () => this.#byEar(this.#fragment(sounds, 1)),
      () => this.#byEar(this.#fragment(sounds, 1)),
    ];
    return () => this.#pick(kinds)();
  }

  #arabic(): Sampler {
    const sources = [
      this.#verses(["quran.simple"]),
      this.#verses(["ar.muyassar", "ar.jalalayn"]),
      this.#indexed("AQ"),
      this.#indexed("AK"),
    ];
    const kinds = sources.map((lines) => split(lines, "Arabic"));
    return () => {
      const words = this.#fragment(this.#pick(kinds), 1);
      return this.#chance(0.7) ? this.#onAnotherKeyboard(words, true) : words;
    };
  }

  /** Arabic in Latin letters, by the habits of English, Malay and Urdu speakers. */
  #byEar(words: string[]): string[] {
    let text = foldLatin(words.join(" ")).replaceAll("aa", this.#pick(["a", "aa"]));
    const habits =
      "ee:ii oo:uu ee:i oo:u a\\b:aa sh:sy th:ts th:dz z:dz d:dh d:dl t:th s:sh q:k qa:qo ra:ro ha:ho ay:ai aw:au w:v".split(
        " ",
      );
    for (const [at, habit] of habits.entries()) {
      const [from, to] = habit.split(":");
      if (this.#chance(at < 4 ? 0.6 : 0.2)) text = text.replace(new RegExp(from, "g"), to);
    }
    return text
      .replace(/ (?=al)/g, () => this.#pick([" ", ""]))
      .replace(/ /g, () => (this.#chance(0.15) ? "" : " "))
      .split(" ");
  }

  /** Keyboards differ in their yeh, kaf and heh, and those for Persian and Urdu make hamza hard to type. */
  #onAnotherKeyboard(words: string[], isArabic = false): string[] {
    const persian = ["يى:ی", "ك:ک"];
    const swaps = isArabic
      ? [...persian, "أإ:ا", this.#pick(["ة:ه", "ة:ۃ", "ة:ة"])]
      : this.#pick([persian, persian, ["یى:ي", "ک:ك"]]);
    if (isArabic && this.#chance(0.4)) swaps.push(this.#pick(["ه:ہ", "ه:ہ", "ه:ھ"]));
    let text = words.join(" ");
    for (const [from, to] of swaps.map((swap) => swap.split(":"))) {
      if (this.#chance(0.85)) text = text.replace(new RegExp(`[${from}]`, "g"), to);
    }
    return text.split(" ");
  }

  #fragment(lines: Lines, fewest: number): string[] {
    const words = this.#pick(lines);
    const length = this.#chance(0.08) ? 1 : fewest + Math.floor(this.#random() ** 2 * 8);
    const start = Math.floor(this.#random() * Math.max(1, words.length - length + 1));
    return words.slice(start, start + length);
  }

  #verses(ids: string[]): string[] {
    return ids.flatMap((id) => correctedVerses(this.#store, id).filter((_, verse) => !isHeldOut(verse)));
  }

  #linesOf(id: string): string[] {
    return this.#store.paths(id).flatMap((path) => readFileSync(path, "utf8").split("\n"));
  }

  #indexed(tag: string): string[] {
    const lines = this.#linesOf("question-index").filter((line) => line.startsWith(`${tag}: `));
    return lines.flatMap((line) => line.slice(tag.length + 2).split(/[|,،]/));
  }

  #pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.#random() * items.length)];
  }

  #chance(share: number): boolean {
    return this.#random() < share;
  }
}

function proseIn(language: string): string[] {
  const editions = shownEditions().filter((each) => each.language === language && each.source.type === "npm");
  return editions.filter(({ kind }) => kind !== "transliteration").map(({ id }) => id);
}

function split(lines: readonly string[], script: SharedScript): Lines {
  return lines.map((line) => wordsIn(line, script)).filter(({ length }) => length > 0);
}
