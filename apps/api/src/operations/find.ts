import { LONGEST_QUERY, ParmsError, SEARCH_ORDERS } from "@parms/engine";
import { z } from "zod";
import * as results from "../schemas/answers.ts";
import { collectionChoices } from "../schemas/collections.ts";
import { edition, name, page, question, top } from "../schemas/fields.ts";
import { PRESET_NAMES } from "../schemas/lab.ts";
import { type Lane, operation } from "./operation.ts";

const query = z.string().max(LONGEST_QUERY);

/** In characters. A longer query takes tens of milliseconds. */
const LONGEST_QUICK_QUERY = 300;
const SEVERAL_EDITIONS = /(?:edition|translation):(?!\w+\.\w+(?:\s|$))/i;

function searchLane({ q }: { q: string }): Lane | undefined {
  const isLong = q.length > LONGEST_QUICK_QUERY;
  return isLong || SEVERAL_EDITIONS.test(q) ? "searches" : undefined;
}

export const ask = operation({
  summary: "The verses that answer a question, in any of 44 languages",
  input: z.object({
    q: question.meta({ description: "The question, in your own words.", example: "What breaks the fast?" }),
    top: top(10),
    lang: name.optional().describe("The question's language, such as en or ur. Detected by default."),
    edition,
    preset: z.enum(PRESET_NAMES).optional().describe("One of the thesis's systems instead of the default."),
    explain: z.boolean().optional().describe("Add to each answer the parts of its score."),
    models: z.boolean().optional().describe("False leaves out the sentence encoders, where they are installed."),
    collection: name
      .optional()
      .describe("One of your own collections. The result is then that of /v1/collections/ask."),
    ...collectionChoices,
  }),
  output: results.askResult,
  verseList: "answers",
  handOver({ collection, preset }) {
    if (!collection || collection.toLowerCase() === "quran") return undefined;
    if (preset) throw new ParmsError("invalid-input", "A preset searches the Quran, not a collection.");
    return "askCollection";
  },
  lane(input, { models }) {
    if (input.preset) return "lab";
    return models && input.models !== false ? "models" : undefined;
  },
  run: ({ q, ...options }, { parms, models }) => parms.ask(q, { ...options, models: models && options.models }),
});

export const intent = operation({
  summary: "Whether a text is a reference, words, a sound or a question",
  input: z.object({ q: question.meta({ description: "What was typed.", example: "qul huwallahu ahad" }), edition }),
  output: results.intent,
  run: ({ q, ...options }, { parms }) => parms.intent(q, options),
});

export const search = operation({
  summary: "Every verse that holds some words, a phrase, a root or a sound",
  input: z.object({
    q: query.meta({
      description: 'Words, "phrases", AND, OR, NOT, and the fields sura:, juz:, edition:, root:, lemma:, pos:, sound:.',
      example: "mercy sura:19",
    }),
    ...page(20),
    order: z.enum(SEARCH_ORDERS).optional().describe("By relevance unless given."),
  }),
  output: results.searchResult,
  verseList: "hits",
  lane: searchLane,
  run: ({ q, ...options }, { parms }) => parms.search(q, options),
});

export const suggest = operation({
  summary: "Completions for a query that is being typed",
  input: z.object({ q: query.meta({ description: "The query so far.", example: "merc" }), top: top(8, 100), edition }),
  output: z.object({ suggestions: z.array(results.completion) }),
  run: ({ q, ...options }, { parms }) => ({ suggestions: parms.suggest(q, options) }),
});
