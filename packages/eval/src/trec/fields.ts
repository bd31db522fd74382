import { quoted } from "@parms/common";
import { badLine, isRecord, readJsonEntries } from "../files.ts";
import { trecId } from "../types.ts";

const NUMBER = /^[+-]?(\d+[.,]?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** NaN unless the text is a decimal number. */
export function numberIn(text: string): number {
  if (/^-inf(inity)?$/i.test(text)) return Number.NEGATIVE_INFINITY;
  return text.length < 400 && NUMBER.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

/**
 * The fields of a line, if some separator gives one of the `counts`; none for an empty line or a comment. TREC
 * separates by white space, and a spreadsheet by tabs, semicolons or commas, which lets an id hold a space.
 */
export function splitFields(line: string, counts: readonly number[]): string[] {
  if (/^[\s,;|"]*$|^\s*#/.test(line)) return [];
  const splits = ["\t", /\s+/, ";", "|", ","].map((separator) =>
    line
      .split(separator, 50)
      .map((field) => trecId(field.trim().replace(/^"(.*)"$/, "$1")))
      .filter(Boolean),
  );
  return splits.find((fields) => counts.includes(fields.length)) ?? splits[1];
}

/** Whether the fields are column names, such as `query-id corpus-id score`. */
export function isHeader(fields: readonly string[]): boolean {
  return (
    /^(q|query|question|topic)?[-_]?id$|^(query|question|topic)$/i.test(fields[0]) &&
    fields.every((field) => Number.isNaN(numberIn(field)))
  );
}

/** The form that ranx and pytrec_eval keep in JSON: `{ question: { document: number } }`. */
export async function readNestedJson(path: string): Promise<Map<string, Map<string, number>>> {
  const questions = new Map<string, Map<string, number>>();
  for (const [id, documents] of await readJsonEntries(path)) {
    if (!isRecord(documents) || !Object.values(documents).every((value) => typeof value === "number")) {
      throw badLine(path, undefined, `question ${quoted(id)} must be an object with a number for each document`);
    }
    questions.set(
      trecId(id),
      new Map(Object.entries(documents).map(([name, value]) => [trecId(name), value as number])),
    );
  }
  return questions;
}
