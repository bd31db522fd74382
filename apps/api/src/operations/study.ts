import { z } from "zod";
import { name, oneVerse, page } from "../schemas/fields.ts";
import * as results from "../schemas/study.ts";
import { operation } from "./operation.ts";

const nameOrId = z
  .union([name, z.int()])
  .meta({ description: "Its id, or a name in English or Arabic.", example: "Moses" });
const filter = z.string().max(200).optional().describe("Only those whose names fit this, the closest first.");

export const commentaries = operation({
  summary: "The commentaries, and which are installed",
  input: z.object({}),
  output: z.object({ commentaries: z.array(results.commentarySource) }),
  run: (_, { parms }) => ({ commentaries: parms.commentaries() }),
});

export const commentary = operation({
  summary: "What commentators say of a verse",
  input: z.object({
    ref: oneVerse,
    ids: z
      .array(name)
      .max(30)
      .optional()
      .describe("Commentaries or languages. By default, those in English and Arabic."),
  }),
  output: z.object({ commentary: z.array(results.commentary) }),
  run: ({ ref, ids }, { parms }) => ({ commentary: parms.commentary(ref, ids) }),
});

export const words = operation({
  summary: "A verse word by word, with glosses, roots and grammar",
  input: z.object({ ref: oneVerse }),
  output: z.object({ words: z.array(results.word) }),
  run: ({ ref }, { parms }) => ({ words: parms.words(ref) }),
});

export const pronouns = operation({
  summary: "A verse's pronouns, and what each means",
  input: z.object({ ref: oneVerse }),
  output: z.object({ pronouns: z.array(results.pronoun) }),
  run: ({ ref }, { parms }) => ({ pronouns: parms.pronouns(ref) }),
});

export const related = operation({
  summary: "The verses most related to one",
  input: z.object({ ref: oneVerse, ...page(10) }),
  output: results.relatedResult,
  run: ({ ref, ...options }, { parms }) => parms.related(ref, options),
});

export const concepts = operation({
  summary: "The concepts that pronouns refer to, the commonest first",
  input: z.object({ q: filter }),
  output: z.object({ concepts: z.array(results.concept) }),
  run: ({ q }, { parms }) => ({ concepts: parms.concepts(q) }),
});

export const concept = operation({
  summary: "A concept with its concordance",
  input: z.object({ name: nameOrId, ...page(20) }),
  output: results.conceptResult,
  run: ({ name, ...options }, { parms }) => parms.concept(name, options),
});

export const topics = operation({
  summary: "The top of the tree of topics, a topic's subtopics, or topics by name",
  input: z.object({ q: filter, parent: z.int().min(0).optional().describe("Only the subtopics of this id.") }),
  output: z.object({ topics: z.array(results.topic) }),
  run: ({ q, parent }, { parms }) => ({ topics: parms.topics(parent ?? q) }),
});

export const topic = operation({
  summary: "A topic with its verses",
  input: z.object({ name: nameOrId, ...page(20) }),
  output: results.topicResult,
  run: ({ name, ...options }, { parms }) => parms.topic(name, options),
});
