import { ParmsError, quoted } from "@parms/common";
import { formatDelimited, formatWorkbook } from "@parms/tables";
import type { Archive } from "../store/archive.ts";
import type { Entry } from "../store/entry.ts";

export const EXPORT_FORMATS = ["jsonl", "json", "csv", "tsv", "xlsx"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const HEADER = ["id", "title", "question", "answer", "categories", "source"];
const LONGEST_CELL = 32_767;
const LONGEST_WORKBOOK = 100_000_000;

function cellsOf({ id, title = "", question, answer, categories, source = "" }: Entry): string[] {
  return [id, title, question, answer, categories.join("\n"), source];
}

/** A workbook is built in memory, and Excel would cut a longer cell short. */
function workbookRows(archive: Archive): string[][] {
  const rows = [HEADER];
  let length = 0;
  for (const entry of archive.entries()) {
    const cells = cellsOf(entry);
    length += cells.reduce((sum, cell) => sum + cell.length, 0);
    const tooLong = cells.some((cell) => cell.length > LONGEST_CELL) && `Entry ${quoted(entry.id)}`;
    if (tooLong || length > LONGEST_WORKBOOK) {
      throw new ParmsError("too-large", `${tooLong || "The archive"} is too long for xlsx; export to jsonl or csv`);
    }
    rows.push(cells);
  }
  return rows;
}

/** The pieces of a file that `importFile` reads back. */
export async function* exportPieces(archive: Archive, format: ExportFormat): AsyncGenerator<string | Uint8Array> {
  if (format === "xlsx") {
    yield await formatWorkbook([{ name: archive.name, rows: workbookRows(archive) }]);
  } else if (format === "csv" || format === "tsv") {
    const separator = format === "csv" ? "," : "\t";
    // Without the byte-order mark, Excel garbles Arabic.
    yield `\ufeff${formatDelimited([HEADER], separator)}`;
    for (const entry of archive.entries()) yield formatDelimited([cellsOf(entry)], separator);
  } else {
    let before = "\n";
    if (format === "json") yield "[";
    for (const entry of archive.entries()) {
      const json = JSON.stringify(entry, HEADER);
      yield format === "json" ? before + json : `${json}\n`;
      before = ",\n";
    }
    if (format === "json") yield "\n]\n";
  }
}
