import { ParmsError } from "@parms/common";
import { type Fields, fieldsOf, knownNames, lacking, mappedNumber, matchColumns, missingColumn } from "./header.ts";
import { toRow } from "./row.ts";
import { peek } from "./text.ts";
import type { GridRow, Row, TableOptions } from "./types.ts";

/** A header is looked for among this many rows that are not empty. */
export const HEAD_ROWS = 30;

export function filled(cells: readonly string[]): number {
  return cells.reduce((count, cell) => count + Number(cell.trim() !== ""), 0);
}

/** The row that names the most known columns, or -1. A lone known word in a row of data does not make a header. */
export function findHeader<F extends string>(rows: readonly string[][], options: TableOptions<F>): number {
  const widest = Math.max(0, ...rows.map(filled));
  let best = { index: -1, names: 0 };
  rows.forEach((cells, index) => {
    const names = knownNames(cells, options);
    const first = rows.slice(0, index).every((above) => filled(above) < filled(cells));
    const titleLike =
      filled(cells) === 1 && rows.slice(index + 1).filter((row) => filled(row) > 1).length * 2 > rows.length;
    const complete = !lacking(matchColumns(cells, options), options);
    const plausible = names > 1 || (!titleLike && (first || (complete && (widest === 1 || !options.positional))));
    if (plausible && names > best.names) best = { index, names };
  });
  return best.index;
}

interface Layout<F> {
  fields: Fields<F>;
  header?: string[];
  firstLine: number;
}

function headless<F extends string>(rows: string[][], options: TableOptions<F>): Fields<F> | undefined {
  const { positional } = options;
  const numbered = fieldsOf(options).filter((field) => mappedNumber(field, options) !== undefined);
  const given = typeof positional === "function" ? positional(rows) : positional;
  if (!given && numbered.length === 0) return undefined;
  const fields = (given ?? []).map((field) => (options.mapping?.[field as F] === undefined ? field : undefined));
  for (const field of numbered) fields[mappedNumber(field, options) as number] = field;
  return fields.slice(0, Math.max(...rows.map((cells) => cells.length)));
}

/** A title is a lone first cell above the data. One shaped like the ids below it is a row that lacks its other cells. */
function titleRows(rows: readonly string[][]): number {
  const shape = (cell: string): string => cell.trim().replace(/\d+/g, "0");
  const full = rows.findIndex((cells) => filled(cells) > 1);
  const partial = rows.slice(0, full).findIndex(([first]) => !first.trim() || shape(first) === shape(rows[full][0]));
  return partial < 0 ? full : partial;
}

function findLayout<F extends string>(path: string, head: GridRow[], options: TableOptions<F>): Layout<F> {
  const rows = head.map((row) => row.cells);
  const header = head[findHeader(rows, options)];
  const wide = rows.filter((cells) => filled(cells) > 1).length * 2 > rows.length;
  const start = wide ? titleRows(rows) : 0;
  const top = header ?? head[start];
  const fields = header ? matchColumns(header.cells, options) : headless(rows.slice(start), options);
  const missing = lacking(fields ?? [], options);
  if (!fields || missing) throw missingColumn(`${path}:${top.line}`, missing ?? fieldsOf(options), top.cells, options);
  if (header) return { fields, header: header.cells.map((cell) => cell.trim()), firstLine: header.line + 1 };
  for (const { line } of head.slice(0, start)) options.onNote?.(`${path}:${line}: skipped as a title`);
  return { fields, firstLine: top.line };
}

/**
 * Rows of cells as rows of fields. `source` holds no empty rows. In text, a cell beyond the header means that a
 * separator has split a value, so `separated` makes it an error.
 */
export async function* gridRows<F extends string>(
  path: string,
  source: AsyncGenerator<GridRow>,
  options: TableOptions<F>,
  separated: boolean,
): AsyncGenerator<Row<F>> {
  const { head, all } = await peek(source, (_, count) => count >= HEAD_ROWS);
  if (head.length === 0) return;
  const { fields, header, firstLine } = findLayout(path, head, options);
  const width =
    header?.length ??
    Math.max(fields.length, head.find((row) => row.line >= firstLine && filled(row.cells) > 1)?.cells.length ?? 0);
  for await (const { line, cells } of all) {
    if (line < firstLine) continue;
    // Files that were joined end to end repeat their header.
    if (header?.every((name, column) => name === cells[column]?.trim())) continue;
    if (separated && cells.length > width && filled(cells.slice(width)) > 0) {
      const advice = "put a value that holds the separator in double quotes";
      const error = new ParmsError(
        "invalid-input",
        `${path}:${line}: ${cells.length} cells in a table of ${width}; ${advice}`,
      );
      if (!options.onBadRow) throw error;
      options.onBadRow(error);
      continue;
    }
    while (cells.length < width) cells.push("");
    yield toRow(line, cells, fields, header ?? [], options);
  }
}
