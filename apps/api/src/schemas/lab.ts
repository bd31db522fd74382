import { PARAMETER_CHOICES, PRESETS, type Preset } from "@parms/engine";
import { z } from "zod";
import { name } from "./fields.ts";

/** How far down a right answer is looked for. */
export const DEEPEST_RANK = 100;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export const parameters = z
  .object({
    translation: name.describe("An English edition, or the thesis's ten as merged or side-by-side."),
    stopWords: z.boolean().describe("Leave out stop words."),
    stemming: z.boolean(),
    stemmer: z.enum(PARAMETER_CHOICES.stemmer),
    weight: z.enum(PARAMETER_CHOICES.weight),
    cutoff: z.int().min(1).max(DEEPEST_RANK).describe("The last rank that counts as a success."),
    wordnet: z.enum(PARAMETER_CHOICES.wordnet).describe("What to expand with WordNet's synonyms."),
    ignoreDuplicates: z.boolean(),
    resolvePronouns: z.boolean().describe("Add QurAna's antecedents to the verses."),
    translateTerms: z.boolean().describe("Translate the question's Islamic terms with QurTerms."),
    similarity: z.enum(PARAMETER_CHOICES.similarity),
    rerank: z.boolean().describe("Re-rank with QurSim's related verses."),
  })
  .meta({ id: "Parameters", description: "The twelve parameters of the thesis." });

export const presetsResult = z
  .object({
    presets: z.record(z.enum(PRESET_NAMES), parameters),
    choices: z
      .record(parameters.keyof(), z.array(z.union([z.string(), z.number(), z.boolean()])).readonly())
      .describe("The values to offer for each parameter."),
  })
  .meta({ id: "Presets" });

export const evaluationResult = z
  .object({
    preset: z.enum([...PRESET_NAMES, "default"]),
    parameters: parameters.optional().describe("As they were run. The default ranker has none."),
    cutoff: z.int(),
    metrics: z.record(z.string(), z.number()).describe("Means by name, such as success@10 and thesis-map@10."),
    questions: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        gold: z.array(z.string()),
        rank: z
          .int()
          .nullable()
          .describe(`Of the first right answer, or null if none is in the first ${DEEPEST_RANK}.`),
        answers: z.array(z.string()).describe("The verses down to the cut-off."),
        terms: z.array(z.string()).readonly(),
      }),
    ),
  })
  .meta({ id: "Evaluation" });
