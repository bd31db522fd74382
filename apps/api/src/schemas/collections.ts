import { ANSWER_LABELS, SEARCHED_PARTS, VECTOR_STREAMS } from "@parms/engine";
import { z } from "zod";
import { explanation } from "./answers.ts";

const kind = z.enum(["archive", "corpus"]);
const span = z.object({ start: z.int(), end: z.int() });
const spans = z.array(span);
const ranked = { ref: z.string(), score: z.number(), explanation: explanation.optional() };
const entry = {
  title: z.string().optional(),
  question: z.string(),
  categories: z.array(z.string()),
  source: z.string().optional().describe("Where it was published: an http or https address."),
};

export const collectionChoices = {
  by: z.enum(SEARCHED_PARTS).optional().describe("In an archive, what to match. Both by default."),
  vectors: z
    .enum(VECTOR_STREAMS)
    .exclude(["encoder"])
    .optional()
    .describe("In a collection, vectors learnt from it, or none. By default the encoder's, if one is installed."),
};

export const collection = z
  .object({
    name: z.string(),
    kind,
    language: z.string(),
    size: z.int().describe("How many entries or references it has."),
    editions: z.array(z.object({ id: z.string(), title: z.string(), language: z.string() })).optional(),
  })
  .meta({ id: "Collection" });

const answered = {
  answer: z.string().describe("Whole and unaltered."),
  citations: z.array(span.extend({ refs: z.array(z.string()) })).describe("The verses that the answer cites."),
};

export const shownEntry = z
  .object({ collection: z.string(), language: z.string(), id: z.string(), ...entry, ...answered })
  .meta({ id: "Entry" });

const entryAnswer = z
  .object({
    kind: z.literal("entry"),
    ...ranked,
    ...entry,
    ...answered,
    highlights: z.object({ title: spans, question: spans, answer: spans }),
  })
  .meta({ id: "EntryAnswer" });

const text = z.object({
  edition: z.string(),
  title: z.string(),
  language: z.string(),
  text: z.string(),
  highlights: spans,
});
const unitAnswer = z.object({ kind: z.literal("unit"), ...ranked, texts: z.array(text) }).meta({ id: "UnitAnswer" });

export const collectionResult = z
  .object({
    question: z.string(),
    collection: z.string(),
    kind,
    language: z.string(),
    confident: z.boolean().describe("False when nothing answers well; the answers are then only the nearest."),
    streams: z.array(z.string()),
    answers: z.array(z.discriminatedUnion("kind", [entryAnswer, unitAnswer])),
  })
  .meta({ id: "CollectionResult" });

export const citingEntries = z
  .object({
    ref: z.string(),
    total: z.int(),
    entries: z.array(z.object({ collection: z.string(), id: z.string(), ...entry, excerpt: z.string() })),
  })
  .meta({ id: "CitingEntries" });

const label = z.enum(ANSWER_LABELS);
export const labelledAnswer = z.object({ label, chances: z.record(label, z.number()) }).meta({ id: "LabelledAnswer" });
