import { ParmsError, quoted } from "@parms/common";
import type { Edition } from "../data/editions.ts";
import { QAC } from "../data/morphology.ts";
import type { Resources } from "../data/resources.ts";
import { wordsOfLemma, wordsOfPart, wordsOfRoot } from "./arabic/grammar.ts";
import { quranText } from "./arabic/quran-text.ts";
import { filterOf } from "./filters.ts";
import { isWrittenIn, scriptOf } from "./languages.ts";
import { anyOf, bestOf, everyOf, not } from "./match/boolean.ts";
import { Fragment } from "./match/fragment.ts";
import { KIND } from "./match/grade.ts";
import { type Matcher, NOTHING } from "./match/matcher.ts";
import { Phrase } from "./match/phrase.ts";
import { stretchesOf } from "./match/stretches.ts";
import type { Field, Leaf, Query } from "./query/syntax.ts";
import { soundsLike, type Tolerance } from "./sound.ts";
import { editionText } from "./text/edition-text.ts";
import type { Reach, Reading, SearchedText } from "./text/searched-text.ts";
import type { WordSet } from "./text/word-set.ts";

/** How a query is to be run, and what came to light while it was planned. */
export interface Plan {
  resources: Resources;
  edition: Edition;
  /** Arabic letters are looked for in the edition alone. */
  editionOnly?: boolean;
  /** How far bare words reach. */
  reach: Reach;
  /** Phrases may be spelt otherwise, and long ones may run from one verse into the next. */
  lenient?: boolean;
  tolerance?: Tolerance;
  /** What fields were made into, where several editions would each make them again. */
  fields?: Map<Query, Matcher>;
  streams: string[];
  /** Typed words that none of the searched texts has. */
  unknown: string[];
  notes: Set<string>;
}

export const SHORTEST_ACROSS_VERSES = 4;

function use(plan: Plan, stream: string): void {
  if (!plan.streams.includes(stream)) plan.streams.push(stream);
}

/** The texts in which words of a script are looked for. */
export function textsFor(plan: Pick<Plan, "resources" | "edition" | "editionOnly">, script: string): SearchedText[] {
  const { resources, edition } = plan;
  const own = isWrittenIn(edition, script) ? [editionText(resources, edition)] : [];
  return script === "arabic" && !(plan.editionOnly && own.length > 0) ? [quranText(resources), ...own] : own;
}

function matcherOf(plan: Plan, text: SearchedText, reading: Reading, inRow: boolean): Matcher {
  const sets = reading.length === 1 ? reading[0] : reading.flat();
  if (sets.length === 0 || sets.some(({ size }) => size === 0)) return NOTHING;
  if (plan.lenient && sets.length >= SHORTEST_ACROSS_VERSES) {
    const starts = new Phrase(text, sets).starts();
    const stretches = starts.map((first) => ({ first, last: first + sets.length - 1, cost: 0 }));
    return stretchesOf(text, stretches, text.side === "arabic" && inRow ? KIND.spelling : KIND.exact);
  }
  if (inRow || reading.length === 1) return new Phrase(text, sets);
  return new Fragment(reading.filter(({ length }) => length > 0).map((part) => new Phrase(text, part)));
}

function planWords(plan: Plan, words: readonly string[], inRow: boolean, part?: WordSet): Matcher {
  const script = scriptOf(words[0]);
  const change = inRow ? -1 : words.findIndex((word) => scriptOf(word) !== script);
  if (change > 0)
    return everyOf([words.slice(0, change), words.slice(change)].map((each) => planWords(plan, each, false, part)));
  const long = plan.lenient && words.length >= SHORTEST_ACROSS_VERSES;
  const reach = inRow || long ? (plan.lenient ? "lenient" : "quoted") : plan.reach;
  const matchers: Matcher[] = [];
  for (const text of textsFor(plan, script)) {
    use(plan, text.id);
    const readings = text.read(words, part ? "wide" : reach);
    if (part && text.index === part.index) {
      for (const sets of readings.map((reading) => reading.at(-1) ?? []))
        sets.push(...sets.splice(-1).map((set) => within(set, part)));
    }
    const found = readings.map((reading) => matcherOf(plan, text, reading, inRow)).filter((each) => each !== NOTHING);
    if (found.length > 0) matchers.push(bestOf(found));
  }
  if (matchers.length === 0) plan.unknown.push(...words);
  return anyOf(matchers);
}

const within = (set: WordSet, part: WordSet): WordSet => set.filter((word) => part.table()[word] !== 0);

function analysedQuran(plan: Plan, field: Field) {
  const text = quranText(plan.resources);
  const { grammar } = text.quran;
  if (!grammar) {
    plan.resources.store.require(QAC, `Searching by ${field}:`);
    throw new ParmsError("missing-data", "The word analyses were pulled after the engine was opened. Open it again.");
  }
  use(plan, "qac.words");
  return { ...text.quran, grammar };
}

function partOfSpeech(plan: Plan, value: string): WordSet {
  const words = wordsOfPart(analysedQuran(plan, "pos"), value);
  if (words) return words;
  throw new ParmsError(
    "invalid-input",
    `${quoted(value)} is not a part of speech. Try noun, verb, adjective or particle.`,
  );
}

function planField(plan: Plan, field: Field, value: string, part?: WordSet): Matcher {
  if (field === "edition") return NOTHING;
  if (field === "sound") {
    use(plan, "sound");
    if (scriptOf(value) !== "latin") return planWords(plan, value.split(/\s+/), true);
    return soundsLike(plan.resources, value, plan.tolerance ?? "asked");
  }
  if (field === "pos") return new Phrase(quranText(plan.resources), [partOfSpeech(plan, value)]);
  if (field !== "root" && field !== "lemma") return filterOf(field, value);
  const words = (field === "root" ? wordsOfRoot : wordsOfLemma)(analysedQuran(plan, field), value);
  if (words.size === 0)
    throw new ParmsError("not-found", `The Quran has no ${field} ${quoted(value)}. Give it in Arabic letters.`);
  return new Phrase(quranText(plan.resources), [part ? within(words, part) : words]);
}

const isField = (query: Query, field: Field): query is Extract<Leaf, { type: "field" }> =>
  query.type === "field" && query.field === field;

function takesPart(query: Query): boolean {
  if (query.type === "or") return query.parts.every(takesPart);
  return "words" in query ? scriptOf(query.words[0]) === "arabic" : isField(query, "root") || isField(query, "lemma");
}

/** `pos:` describes the Arabic word, root or lemma before it, or else the one after it. */
function planAll(plan: Plan, parts: readonly Query[]): Matcher {
  const described = new Map<Query, string>();
  const rest = parts.filter((part, at) => {
    if (!isField(part, "pos")) return true;
    const word = parts.slice(0, at).findLast(takesPart) ?? parts.slice(at).find(takesPart);
    if (!word || described.has(word)) return true;
    described.set(word, part.value);
    return false;
  });
  return everyOf(rest.map((part) => planQuery(plan, part, described.get(part))));
}

/** Turns a query into a matcher. A filter that names nothing is explained and matches nothing. */
export function planQuery(plan: Plan, query: Query, pos?: string): Matcher {
  if (query.type === "and") return planAll(plan, query.parts);
  if (query.type === "or") return anyOf(query.parts.map((part) => planQuery(plan, part, pos)));
  if (query.type === "not")
    return not(planQuery({ ...plan, lenient: false, tolerance: undefined, unknown: [] }, query.part));
  try {
    const part = pos === undefined ? undefined : partOfSpeech(plan, pos);
    if (query.type !== "field") return planWords(plan, query.words, query.type === "phrase", part);
    const matcher = plan.fields?.get(query) ?? planField(plan, query.field, query.value, part);
    plan.fields?.set(query, matcher);
    return matcher;
  } catch (error) {
    plan.notes.add(explanationOf(error));
    return NOTHING;
  }
}

/** The message of a mistake in the query. Any other failure, such as missing data, is thrown on. */
export function explanationOf(error: unknown): string {
  if (error instanceof ParmsError && (error.code === "invalid-input" || error.code === "not-found"))
    return error.message;
  throw error;
}
