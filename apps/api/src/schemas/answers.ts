import { type Explanation, MATCH_KINDS } from "@parms/engine";
import { z } from "zod";
import { verse, verseSpans } from "./verse.ts";

export const explanation: z.ZodType<Explanation> = z
  .object({
    label: z.string(),
    value: z.number(),
    get parts() {
      return z.array(explanation).optional();
    },
  })
  .meta({ id: "Explanation", description: "A score, and the parts that add up to it." });

const answer = z
  .object({
    ...verse.shape,
    score: z.number(),
    highlights: verseSpans,
    spans: verseSpans.optional(),
    explanation: explanation.optional(),
  })
  .meta({ id: "Answer" });

const term = z.object({
  term: z.string(),
  from: z.string().describe("The words of the question that gave it."),
  origin: z.string().describe("Such as question, spelling, qurterms or wordnet."),
  weight: z.number(),
});

export const askResult = z
  .object({
    question: z.string(),
    language: z.string(),
    confident: z.boolean().describe("False when nothing answers well; the answers are then only the nearest verses."),
    confidence: z.number().optional().describe("The estimated chance that a right verse is among the first ten."),
    streams: z.array(z.string()).readonly().describe("The sources of evidence that were used."),
    corrections: z.array(z.object({ typed: z.string(), read: z.string() })),
    terms: z.array(term),
    answers: z.array(answer),
  })
  .meta({ id: "AskResult" });

const match = z.enum(MATCH_KINDS);

const hit = z.object({ ...verse.shape, match, occurrences: z.int(), highlights: verseSpans }).meta({ id: "Hit" });

export const searchResult = z
  .object({
    query: z.string(),
    readAs: z.string().describe("The query as it was understood."),
    notes: z.array(z.string()).describe("What was repaired or left out."),
    suggestions: z.array(z.string()).describe("Other spellings of the query that have hits."),
    streams: z.array(z.string()),
    total: z.int().describe("The number of verses that match."),
    occurrences: z.int(),
    counts: z.partialRecord(match, z.object({ verses: z.int(), occurrences: z.int() })),
    offset: z.int(),
    hits: z.array(hit),
  })
  .meta({ id: "SearchResult" });

export const completion = z
  .object({
    text: z.string().describe("The whole query, with its last word completed."),
    label: z.string(),
    kind: z.enum(["word", "sura"]),
    verses: z.int(),
  })
  .meta({ id: "Completion" });

export const intent = z
  .object({
    kind: z.enum(["reference", "words", "sound", "question"]),
    query: z.string().describe("Pass it to verses for a reference, to search for words or a sound, or to ask."),
    sura: z.int().optional().describe("Set where the text names one whole sura, even if it is a common word too."),
  })
  .meta({ id: "Intent" });
