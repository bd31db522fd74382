import { ParmsError } from "@parms/common";
import { CSV_OPTIONS, type Dialect } from "./dialect.ts";
import { filled } from "./grid.ts";
import { MAX_ROW_LENGTH, splitLines } from "./text.ts";
import type { GridRow } from "./types.ts";

async function* bareRows(path: string, text: AsyncIterable<string>, separator?: string): AsyncGenerator<GridRow> {
  let line = 0;
  for await (const lines of splitLines(path, text)) {
    for (const content of lines) yield { line: ++line, cells: separator ? content.split(separator) : [content] };
  }
}

async function* quotedRows(path: string, text: AsyncIterable<string>, separator = "\t"): AsyncGenerator<GridRow> {
  const [{ parse, CsvError }, { pipeline }] = await Promise.all([import("csv-parse"), import("node:stream")]);
  let line = 1;
  const parser = parse({
    ...CSV_OPTIONS,
    delimiter: separator,
    relax_quotes: true,
    ltrim: separator !== "\t",
    max_record_size: MAX_ROW_LENGTH,
    // Lines are counted as rows are parsed, not as they are taken, so that a failure names the row it began in.
    on_record: (cells: string[]) => {
      const row: GridRow = { line, cells };
      line += cells.reduce((count, cell) => count + (cell.match(/\r\n?|\n/g)?.length ?? 0), 1);
      return row as unknown as string[];
    },
  });
  try {
    yield* pipeline(text, parser, () => {});
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ParmsError("invalid-input", `${path}:${line}: a double quote opens a cell and is not closed at its end`);
  }
}

/** The rows of separated text, without empty ones and comments. */
export async function* delimitedRows(
  path: string,
  text: AsyncIterable<string>,
  { separator, quotes }: Dialect,
  comment?: string,
): AsyncGenerator<GridRow> {
  for await (const row of (quotes ? quotedRows : bareRows)(path, text, separator)) {
    if (filled(row.cells) > 0 && !(comment && row.cells[0].startsWith(comment))) yield row;
  }
}
