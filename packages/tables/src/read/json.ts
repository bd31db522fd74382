import { memoise, messageOf, ParmsError } from "@parms/common";
import { gridRows } from "./grid.ts";
import { lacking, matchColumns, missingColumn } from "./header.ts";
import { textOf, toRow } from "./row.ts";
import { MAX_ROW_LENGTH, peek, rowTooLong, splitLines } from "./text.ts";
import type { GridRow, JsonRow, Row, TableOptions } from "./types.ts";

function parsed(path: string, line: number, text: string): JsonRow {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    throw new ParmsError("invalid-input", `${path}:${line}: not valid JSON (${messageOf(error).replace(/\s+/g, " ")})`);
  }
}

export async function* jsonLines(
  path: string,
  text: AsyncIterable<string>,
  onBadRow?: (error: ParmsError) => void,
): AsyncGenerator<JsonRow> {
  let line = 0;
  for await (const lines of splitLines(path, text)) {
    for (const content of lines) {
      line++;
      try {
        if (content.trim()) yield parsed(path, line, content.trim());
      } catch (error) {
        if (!onBadRow) throw error;
        onBadRow(error as ParmsError);
      }
    }
  }
}

/**
 * The items of a top-level list, or else the top-level values. It only finds where each ends, so that a list larger
 * than memory can be read and each item knows its line; JSON.parse does the rest.
 */
export async function* jsonItems(path: string, text: AsyncIterable<string>, listed: boolean): AsyncGenerator<JsonRow> {
  const floor = listed ? 1 : 0;
  let [depth, line, itemLine, item, inString, escaped] = [0, 1, 0, "", false, false];
  for await (const piece of text) {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      const char = piece[at];
      if (char === "\n") line++;
      if (inString) {
        inString = escaped || char !== '"';
        escaped = !escaped && char === "\\";
        continue;
      }
      if (char <= " ") continue;
      const closes = char === "]" || char === "}";
      const between = depth < floor ? char === "[" : depth === floor && (char === "," || (closes && listed));
      if (!between && !itemLine) [itemLine, from] = [line, at];
      if (char === '"') inString = true;
      else if (char === "[" || char === "{") depth++;
      else if (closes) depth--;
      if (itemLine && (between || (closes && depth <= floor))) {
        yield parsed(path, itemLine, item + piece.slice(from, between ? at : at + 1));
        [itemLine, item] = [0, ""];
      }
    }
    if (itemLine) item += piece.slice(from);
    if (item.length > MAX_ROW_LENGTH) throw rowTooLong(path, itemLine);
  }
  if (itemLine) yield parsed(path, itemLine, item);
  if (depth !== 0) throw new ParmsError("invalid-input", `${path}:${line}: not valid JSON (the list is not closed)`);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

async function* asGrid(source: AsyncIterable<JsonRow>): AsyncGenerator<GridRow> {
  for await (const { line, value } of source) yield { line, cells: [value].flat().map((cell) => textOf(cell)) };
}

/** Objects are matched by their keys; lists and strings are rows of cells. */
export async function* jsonRows<F extends string>(
  path: string,
  source: AsyncGenerator<JsonRow>,
  options: TableOptions<F>,
): AsyncGenerator<Row<F>> {
  const { head, all } = await peek(source, (_, count) => count >= 30);
  if (head.length === 0) return;
  const { line: firstLine, value: first } = head[0];
  if (!isRecord(first)) return yield* gridRows(path, asGrid(all), options, false);

  const keys = [...new Set(head.flatMap(({ value }) => (isRecord(value) ? Object.keys(value) : [])))];
  const missing = lacking(matchColumns(keys, options), options);
  // An export may wrap its rows, as in {"questions": [...]}.
  const wrapped = Object.entries(first).find(([, value]) => Array.isArray(value) && isRecord(value[0]));
  const unwrap = wrapped && head.length === 1 && (missing || keys.length === 1);
  if (missing && !unwrap) throw missingColumn(`${path}:${firstLine}`, missing, keys, options);
  if (unwrap) {
    async function* inner(values: unknown[]): AsyncGenerator<JsonRow> {
      for (const value of values) yield { line: firstLine, value };
    }
    return yield* jsonRows(path, inner(wrapped[1] as unknown[]), options);
  }

  const fieldsFor = memoise((names: string) => matchColumns(JSON.parse(names), options), 100);
  for await (const { line, value } of all) {
    if (!isRecord(value)) throw new ParmsError("invalid-input", `${path}:${line}: expected a JSON object`);
    const names = Object.keys(value);
    if (names.length > 0) yield toRow(line, Object.values(value), fieldsFor(JSON.stringify(names)), names, options);
  }
}
