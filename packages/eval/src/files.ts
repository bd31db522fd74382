import { statSync } from "node:fs";
import { messageOf, ParmsError } from "@parms/common";
import { readFailure, readLineBatches } from "@parms/tables";

export function badLine(path: string, line: number | undefined, cause: string): ParmsError {
  return new ParmsError("invalid-input", `${path}${line ? `:${line}` : ""}: ${cause}`);
}

/** A file that is parsed whole. */
export async function readWhole(path: string, limitMb = 128): Promise<string> {
  try {
    if (statSync(path).size > limitMb * 2 ** 20)
      throw new ParmsError("too-large", `${path}: larger than ${limitMb} MB`);
  } catch (error) {
    throw readFailure(path, error);
  }
  const pieces: string[] = [];
  for await (const lines of readLineBatches(path)) pieces.push(lines.join("\n"));
  return pieces.join("\n");
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The entries of a JSON file that holds one object. */
export async function readJsonEntries(path: string): Promise<[string, unknown][]> {
  const text = await readWhole(path);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
    throw badLine(path, line, `not valid JSON (${messageOf(error)})`);
  }
  if (!isRecord(value)) throw badLine(path, 1, "expected a JSON object with a key for each question");
  return Object.entries(value);
}
