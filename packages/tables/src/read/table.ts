import { statSync } from "node:fs";
import { extname } from "node:path";
import { ParmsError } from "@parms/common";
import { delimitedRows } from "./delimited.ts";
import { detectDialect } from "./dialect.ts";
import { gridRows } from "./grid.ts";
import { jsonItems, jsonLines, jsonRows } from "./json.ts";
import { peek, readFailure, readText } from "./text.ts";
import type { Row, TableOptions } from "./types.ts";
import { MAX_WORKBOOK_BYTES, workbookRows } from "./workbook.ts";

const MAX_BYTES = 8 * 2 ** 30;
const MAX_ROWS = 5_000_000;
const SAMPLE_LENGTH = 4 * 2 ** 20;

async function* textRows<F extends string>(path: string, options: TableOptions<F>): AsyncGenerator<Row<F>> {
  const source = readText(path);
  try {
    let length = 0;
    const { head, ended, all } = await peek(source, (piece) => {
      length += piece.length;
      return length >= SAMPLE_LENGTH;
    });
    const sample = head.join("");
    const start = sample.trimStart();
    const linesByName = /\.(jsonl|ndjson)$/i.test(path);
    if (/^\[\s*[[{"\]]/.test(start) && !(linesByName && /^\[\s*"/.test(start))) {
      yield* jsonRows(path, jsonItems(path, all, true), options);
    } else if (/^\{\s*["}]/.test(start) || linesByName || /\.json$/i.test(path)) {
      const indented = /^\{\s*[\r\n]/.test(start) || (!linesByName && !/^.*\}[ \t]*([\r\n]|$)/.test(start));
      yield* jsonRows(path, indented ? jsonItems(path, all, false) : jsonLines(path, all, options.onBadRow), options);
    } else {
      const dialect = await detectDialect(path, sample, ended, options);
      yield* gridRows(path, delimitedRows(path, all, dialect, options.comment), options, true);
    }
  } finally {
    await source.return(undefined);
  }
}

/** The rows of a CSV, TSV, JSON Lines, JSON or xlsx file, streamed. Text formats are told apart by their content. */
export async function* readTable<F extends string>(path: string, options: TableOptions<F>): AsyncGenerator<Row<F>> {
  const extension = extname(path).toLowerCase();
  if ([".xls", ".ods", ".numbers"].includes(extension)) {
    throw new ParmsError("invalid-input", `${path}: ${extension} files are not read; save it as xlsx or CSV`);
  }
  const workbook = extension === ".xlsx" || extension === ".xlsm";
  const maxBytes = Math.min(options.maxBytes ?? MAX_BYTES, workbook ? MAX_WORKBOOK_BYTES : Number.POSITIVE_INFINITY);
  const maxRows = options.maxRows ?? MAX_ROWS;
  let count = 0;
  try {
    if (statSync(path).size > maxBytes) {
      throw new ParmsError("too-large", `${path}: larger than the limit of ${Math.ceil(maxBytes / 2 ** 20)} MB`);
    }
    const rows = workbook ? gridRows(path, workbookRows(path, options), options, false) : textRows(path, options);
    for await (const row of rows) {
      if (++count > maxRows) throw new ParmsError("too-large", `${path}:${row.line}: more than ${maxRows} rows`);
      yield row;
    }
  } catch (error) {
    throw readFailure(path, error);
  }
}
