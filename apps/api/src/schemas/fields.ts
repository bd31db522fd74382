import { LONGEST_QUESTION } from "@parms/engine";
import { z } from "zod";

/** Keeps one response under a megabyte or so. Page with `offset` for more. */
export const MOST_RESULTS = 300;

export const name = z.string().min(1).max(200);

export const question = z.string().min(1).max(LONGEST_QUESTION);

export function top(byDefault: number, most = MOST_RESULTS): z.ZodOptional<z.ZodInt> {
  return z.int().min(1).max(most).optional().describe(`How many results. ${byDefault} by default.`);
}

export const offset = z.int().min(0).optional().describe("How many results to skip.");

export const edition = name.optional().describe("The translation to show, such as en.pickthall.");

export const editions = z
  .array(name)
  .optional()
  .describe("Editions to set side by side; a language code stands for its translations. Empty gives the Arabic alone.");

export const oneVerse = name.meta({ description: "One verse, by number or by name.", example: "2:255" });

export function page(byDefault: number) {
  return { top: top(byDefault), offset, edition };
}
