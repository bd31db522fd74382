import type { ParmsError } from "@parms/common";

export interface TableOptions<F extends string> {
  /** Other names for each field. Letter case, spaces and punctuation are ignored; an earlier name wins. */
  columns: Record<F, readonly string[]>;
  /** Columns that the table must have. A nested list means at least one of those. */
  required?: readonly (NoInfer<F> | readonly NoInfer<F>[])[];
  /** The user's own choice of columns, by name or by number from 1. */
  mapping?: Partial<Record<NoInfer<F>, string | number>>;
  /** The fields in order when there is no header, or a function of the first rows. Left out, a header is required. */
  positional?: readonly NoInfer<F>[] | ((rows: string[][]) => readonly (NoInfer<F> | undefined)[] | undefined);
  /** Rows of a text table that start with this are skipped. */
  comment?: string;
  /** A workbook's sheet. By default, the first visible one that has the columns. */
  sheet?: string;
  maxRows?: number;
  maxBytes?: number;
  /** Told of each row that is skipped as the title of a table with no header. */
  onNote?: (note: string) => void;
  /** Takes a broken JSON line or a row with too many cells, which is then skipped. By default it is thrown. */
  onBadRow?: (error: ParmsError) => void;
}

export interface Row<F extends string> {
  /** The line on which the row starts, or its number in the sheet. */
  line: number;
  /** Each field as trimmed text, "" when absent. A JSON list has one item a line. */
  values: Record<F, string>;
  /** The fields that the table has, as stored: untrimmed text, or the JSON value. */
  raw: Partial<Record<F, unknown>>;
  /** The remaining columns as trimmed text, by header name, or by number from 1 when they have none. */
  others: Map<string, string>;
}

export interface GridRow {
  line: number;
  cells: string[];
}

export interface JsonRow {
  line: number;
  value: unknown;
}
