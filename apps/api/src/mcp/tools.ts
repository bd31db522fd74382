import { z } from "zod";
import { ask, search } from "../operations/find.ts";
import { verses } from "../operations/read.ts";
import { related } from "../operations/study.ts";
import type { Name } from "../paths.ts";
import { top } from "../schemas/fields.ts";
import { askText, relatedText, searchText, versesText } from "./text.ts";

interface Tool {
  /** The operation behind it. */
  name: Name;
  title: string;
  description: string;
  input: z.ZodObject;
  toInput(given: Record<string, unknown>): Record<string, unknown>;
  toText(result: never): string;
}

/** An assistant's context is small, so it gets fewer verses than the HTTP API allows. */
const MOST_VERSES = 50;

export const TOOLS: Record<string, Tool> = {
  ask: {
    name: "ask",
    title: "Ask the Quran",
    description: "Finds the verses of the Quran that answer a question, asked in plain words in any of 44 languages.",
    input: z.object({
      question: ask.input.shape.q,
      top: top(10, MOST_VERSES),
      ...ask.input.pick({ lang: true, edition: true }).shape,
    }),
    toInput: ({ question, ...rest }) => ({ q: question, ...rest }),
    toText: askText,
  },
  search: {
    name: "search",
    title: "Search the Quran",
    description:
      "Finds and counts every verse that holds some words, a phrase, an Arabic root, or Arabic spelt in Latin letters. " +
      "Use it to check whether a quotation is in the Quran.",
    input: z.object({
      query: search.input.shape.q,
      ...search.input.omit({ q: true }).shape,
      top: top(20, MOST_VERSES),
    }),
    toInput: ({ query, ...rest }) => ({ q: query, ...rest }),
    toText: searchText,
  },
  verse: {
    name: "verses",
    title: "Quote verses",
    description:
      "Gives the exact Arabic and a named translation of verses by reference, with those around them if asked.",
    input: verses.input,
    toInput: (given) => given,
    toText: versesText,
  },
  related: {
    name: "related",
    title: "Related verses",
    description: "Finds the verses of the Quran that are closest in subject to a given verse.",
    input: related.input.extend({ top: top(10, MOST_VERSES) }),
    toInput: (given) => given,
    toText: relatedText,
  },
};
