import { extname } from "node:path";
import { filled, findHeader, HEAD_ROWS } from "./grid.ts";
import { knownNames } from "./header.ts";
import type { TableOptions } from "./types.ts";

export interface Dialect {
  /** Absent when each line is one cell. */
  separator?: string;
  /** Whether double quotes enclose cells, or are part of the text. */
  quotes: boolean;
}

const SEPARATORS = ["\t", "|", ";", ","];
const SNIFFED_LENGTH = 2 ** 18;
export const CSV_OPTIONS = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };

/** Tab and pipe text is quoted only if all its quotes are in order and they do not just join lines that are whole rows. */
async function usesQuotes(sample: string, separator: string, whole: boolean): Promise<boolean> {
  if (!sample.includes('"')) return false;
  if (separator === "," || separator === ";") return true;
  if (!new RegExp(`(^|[${separator}])"`, "m").test(sample)) return false;
  const { parse } = await import("csv-parse/sync");
  try {
    const rows = parse(sample, { ...CSV_OPTIONS, delimiter: separator, raw: true }) as unknown as { raw: string }[];
    const widths = rows.map(({ raw }) => (raw.match(/[^\r\n]+/g) ?? []).map((line) => line.split(separator).length));
    const multiline = widths.filter((lines) => lines.length > 1);
    const rowWidths = new Set(widths.filter((lines) => lines.length === 1 && lines[0] > 1).flat());
    // A break in the middle column also leaves two lines of one width, but narrower than a row.
    const areRows = (lines: number[]): boolean =>
      lines[0] > 1 && new Set(lines).size === 1 && (rowWidths.size === 0 || rowWidths.has(lines[0]));
    return multiline.length === 0 || !multiline.every(areRows);
  } catch (error) {
    return !whole && (error as { code?: string }).code === "CSV_QUOTE_NOT_CLOSED";
  }
}

/** A rough split, good enough to compare separators: quoted cells lose their own separators and line breaks. */
function roughRows(sample: string, separator: string, comment: string | undefined): string[][] {
  const quotedCell = new RegExp(`(?<=^|[${separator}]) *"((?:[^"]|"")*)"(?= *(?:[${separator}]|$))`, "gm");
  const flat = sample.replace(quotedCell, (_, inner: string) => inner.replaceAll(separator, " ").replace(/\s/g, " "));
  return flat
    .split(/\r\n?|\n/, 2000)
    .filter((line) => !(comment && line.startsWith(comment)))
    .map((line) => line.split(separator))
    .filter((cells) => filled(cells) > 0)
    .slice(0, HEAD_ROWS);
}

/** Known names in a header decide; failing that, the share of rows that split into the same number of cells. */
function fitness<F extends string>(
  rows: string[][],
  separator: string,
  csv: boolean,
  options: TableOptions<F>,
): number {
  const header = rows[findHeader(rows, options)];
  if (header && header.length > 1) return 2 + knownNames(header, options);
  const split = rows.filter((cells) => cells.length > 1);
  if (separator === "\t" || separator === "|") return split.length * 2 >= rows.length ? 1 + split.length / 100 : 0;
  const alike = Math.max(0, ...split.map((cells) => split.filter((other) => other.length === cells.length).length));
  // Prose has commas too, but a space follows each.
  const prose = !csv && split.every((cells) => cells[1].startsWith(" "));
  return prose || alike * 2 <= rows.length ? 0 : alike / rows.length;
}

export async function detectDialect<F extends string>(
  path: string,
  sample: string,
  whole: boolean,
  options: TableOptions<F>,
): Promise<Dialect> {
  const csv = extname(path).toLowerCase() === ".csv";
  const start = sample.slice(0, SNIFFED_LENGTH);
  let best: { separator?: string; fitness: number } = { fitness: 0 };
  for (const separator of SEPARATORS.filter((candidate) => start.includes(candidate))) {
    const score = fitness(roughRows(start, separator, options.comment), separator, csv, options);
    if (score > best.fitness) best = { separator, fitness: score };
  }
  const { separator } = best;
  if (separator)
    return { separator, quotes: (!whole && ",;".includes(separator)) || (await usesQuotes(sample, separator, whole)) };
  // A spreadsheet quotes the cells of a single column too.
  return { quotes: csv && (await usesQuotes(sample, "\t", whole)) };
}
