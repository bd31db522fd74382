import { statSync } from "node:fs";
import { extname } from "node:path";
import { ParmsError } from "@parms/common";
import { type Row, readFailure, readTable, spreadsheetTimeAdvice } from "@parms/tables";
import { readTanzilXml } from "./tanzil-xml.ts";

export interface EditionRow {
  ref: string;
  text: string;
  /** Absent in XML. */
  line?: number;
}

/** One edition as a user's file has it. */
export interface EditionFile {
  path: string;
  rows: EditionRow[];
}

const MOST_BYTES = 128 * 2 ** 20;
const MOST_ROWS = 500_000;

const COLUMNS = {
  ref: ["reference", "verse key", "key", "citation", "osis", "id"],
  book: ["book name"],
  chapter: ["sura", "surah", "sura id", "surah number", "sura number", "chapter number", "السورة", "سورة"],
  verse: ["aya", "ayah", "ayat", "verse id", "verse number", "ayah number", "aya number", "الآية", "آية"],
  text: ["translation", "content", "verse text", "ayah text", "body", "النص"],
  serial: [],
};
/** Some tools write a whole number as 2.0. */
const WHOLE = /^(\d+)(?:\.0+)?$/;

type Field = keyof typeof COLUMNS;

/** The columns of a file with no header, told by where its numbers stand. */
function layoutOf(rows: string[][]): Field[] | undefined {
  const most = (test: (cells: string[]) => boolean): boolean => 2 * rows.filter(test).length >= rows.length;
  const numeric = (column: number): boolean =>
    most((cells) => WHOLE.test(cells[column]?.trim() ?? "") && cells.length > column + 1);
  if (numeric(1) && numeric(2)) return [numeric(0) ? "serial" : "book", "chapter", "verse", "text"];
  if (numeric(0) && numeric(1)) return ["chapter", "verse", "text"];
  return most(([first, second = ""]) => /\d$/.test(second.trim()) && !/\d/.test(first))
    ? ["text", "ref"]
    : ["ref", "text"];
}

/** Beside a verse's own reference, a column called "id" only counts the rows. */
function referenceIn({ values, raw }: Row<Field>): string {
  const [chapter, verse] = [values.chapter, values.verse].map((number) => number.replace(WHOLE, "$1"));
  if ("chapter" in raw && "verse" in raw) return chapter && verse ? `${values.book} ${chapter}:${verse}`.trim() : "";
  return verse && (!values.ref || (WHOLE.test(values.ref) && !WHOLE.test(verse)))
    ? `${values.book} ${verse}`.trim()
    : values.ref;
}

async function readRows(path: string): Promise<EditionRow[]> {
  const rows: EditionRow[] = [];
  const options = { columns: COLUMNS, positional: layoutOf, comment: "#", maxRows: MOST_ROWS };
  for await (const row of readTable<Field>(path, { ...options, required: ["text", ["ref", "verse"]] })) {
    const [ref, text, line] = [referenceIn(row), row.values.text, row.line];
    const advice = /^0\d:\d\d:00$|^\d+:\d\d:00$|[ap]m$|^\d[.,]\d{6,}$/i.test(ref) && spreadsheetTimeAdvice(ref);
    if (advice) throw new ParmsError("invalid-input", `${path}:${line}: ${advice}`);
    rows.push({ ref, text, line });
  }
  return rows;
}

/** Reads TSV, CSV, JSON Lines, JSON, xlsx, Tanzil's text or Tanzil's XML. */
export async function readEditionFile(path: string): Promise<EditionFile> {
  let rows: EditionRow[];
  try {
    if (statSync(path).size > MOST_BYTES)
      throw new ParmsError("too-large", `${path}: larger than the limit of ${MOST_BYTES / 2 ** 20} MB`);
    rows = await (extname(path).toLowerCase() === ".xml" ? readTanzilXml(path) : readRows(path));
  } catch (error) {
    throw readFailure(path, error);
  }
  if (2 * rows.filter(({ ref, text }) => ref && text).length > rows.length) return { path, rows };
  throw new ParmsError(
    "invalid-input",
    `${path}: most rows should have a reference and then its text, such as "2:255<TAB>text" or "2|255|text"`,
  );
}
