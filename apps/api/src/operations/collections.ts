import { z } from "zod";
import * as results from "../schemas/collections.ts";
import { name, offset, oneVerse, question, top } from "../schemas/fields.ts";
import { operation } from "./operation.ts";

const lang = name.optional().describe("The question's language. Detected by default.");
const models = z.boolean().optional().describe("False leaves out the sentence encoders.");

export const collections = operation({
  summary: "The archives and parallel corpora on this server",
  input: z.object({}),
  output: z.object({ collections: z.array(results.collection) }),
  run: (_, { parms }) => ({ collections: parms.collections() }),
});

export const askCollection = operation({
  summary: "The entries of an archive, or the units of a corpus, that answer a question",
  input: z.object({
    collection: name.meta({ description: "Its name.", example: "fatwas" }),
    q: question.meta({ description: "The question, in your own words.", example: "What breaks the fast?" }),
    top: top(10),
    lang,
    edition: name.optional().describe("In a corpus, the one edition to show."),
    ...results.collectionChoices,
    explain: z.boolean().optional().describe("Add to each answer the parts of its score."),
    models,
  }),
  output: results.collectionResult,
  // A first question may embed the collection, which must not hold up questions to the Quran.
  lane: () => "collections",
  run: ({ collection, q, ...options }, context) =>
    context.parms.askCollection(collection, q, { ...options, models: context.models && options.models }),
});

export const entry = operation({
  summary: "One entry of an archive, by its id",
  // An id may hold slashes and dots, which a path would not keep.
  input: z.object({
    collection: name.meta({ description: "The archive's name.", example: "fatwas" }),
    id: z.string().min(1).meta({ description: "An answer's `ref`, or a citing entry's `id`.", example: "7" }),
  }),
  output: results.shownEntry,
  run: ({ collection, id }, { parms }) => parms.entry(collection, id),
});

export const citing = operation({
  summary: "The archives' entries whose answers cite a verse",
  input: z.object({
    ref: oneVerse,
    collection: name.optional().describe("One archive. By default, all."),
    top: top(20),
    offset,
  }),
  output: results.citingEntries,
  run: ({ ref, ...options }, { parms }) => parms.entriesCiting(ref, options),
});

export const labelAnswers = operation({
  summary: "Whether each candidate answer is direct, related or irrelevant",
  input: z.object({
    q: question.meta({ description: "The question.", example: "When does the fast begin?" }),
    candidates: z
      .array(z.string())
      .max(100)
      .meta({ description: "The answers' texts. Post those that hold commas.", example: ["At dawn."] }),
    lang,
    models,
  }),
  output: z.object({ answers: z.array(results.labelledAnswer) }),
  lane: () => "collections",
  run: async ({ q, candidates, ...options }, context) => ({
    answers: await context.parms.labelAnswers(q, candidates, { ...options, models: context.models && options.models }),
  }),
});
