import { z } from "zod";
import { span, verse } from "./verse.ts";

const commentator = {
  id: z.string(),
  title: z.string(),
  credit: z.string().describe("Name the commentator wherever the text is shown."),
  language: z.string(),
};

export const commentarySource = z.object({ ...commentator, installed: z.boolean() }).meta({ id: "CommentarySource" });

export const commentary = z
  .object({
    ...commentator,
    covers: z.string().describe("The verses that this passage comments on, such as 2:1-5."),
    text: z.string().describe("Empty where the commentary passes over the verse."),
    note: z.string().optional().describe("A known fault of this copy, to be shown with it."),
  })
  .meta({ id: "Commentary" });

const stem = z.object({
  root: z.string().optional(),
  lemma: z.string().optional(),
  pos: z.string(),
  partOfSpeech: z.string(),
  grammar: z.string(),
});

export const word = z
  .object({ ...span.shape, position: z.int(), text: z.string(), gloss: z.string(), stems: z.array(stem) })
  .meta({ id: "Word" });

export const concept = z
  .object({ id: z.int(), english: z.string(), arabic: z.string(), pronouns: z.int(), verses: z.int() })
  .meta({ id: "Concept" });

const quotation = z.object({ ...span.shape, ref: z.string(), text: z.string() }).meta({ id: "Quotation" });

export const pronoun = z
  .object({
    text: z.string(),
    word: quotation,
    antecedent: z.array(quotation).describe("What it points back to. Empty where the text does not name it."),
    concept: concept.optional(),
  })
  .meta({ id: "Pronoun" });

export const relatedResult = z
  .object({
    verse,
    streams: z.array(z.string()),
    related: z.array(
      z.object({
        ...verse.shape,
        similarity: z.number().describe("From 0 to 1."),
        degree: z.int().optional().describe("QurSim's degree: 2 is strongly related, 1 related."),
      }),
    ),
  })
  .meta({ id: "RelatedResult" });

const paged = { total: z.int().describe("The number on all pages."), offset: z.int() };

export const conceptResult = z
  .object({
    concept,
    others: z.array(concept).describe("Other concepts that the name fits."),
    ...paged,
    lines: z.array(z.object({ ...pronoun.shape, before: z.string(), after: z.string(), verse })),
  })
  .meta({ id: "ConceptResult" });

export const topic = z
  .object({
    id: z.int(),
    english: z.string(),
    arabic: z.string().optional(),
    under: z.string().optional().describe("Its parent's name."),
    verses: z.int(),
    subtopics: z.int(),
  })
  .meta({ id: "Topic" });

export const topicResult = z
  .object({
    topic,
    parents: z.array(topic),
    subtopics: z.array(topic),
    others: z.array(topic).describe("Other topics that the name fits."),
    ...paged,
    verses: z.array(verse),
  })
  .meta({ id: "TopicResult" });
