import { readFileSync } from "node:fs";
import { ParmsError, quoted } from "@parms/common";
import type { CellValue, Workbook, Worksheet } from "exceljs";
import { filled, findHeader, HEAD_ROWS } from "./grid.ts";
import { lacking, matchColumns } from "./header.ts";
import type { GridRow, TableOptions } from "./types.ts";

/** A workbook is read whole, so its unpacked size is what limits it. */
export const MAX_WORKBOOK_BYTES = 256 * 2 ** 20;
const DAY_ZERO = Date.UTC(1899, 11, 30);

/** Dates in ISO form. A value within the first days of the calendar is a time, and may pass 24 hours. */
function dateText(date: Date): string {
  const seconds = Math.round((date.getTime() - DAY_ZERO) / 1000);
  if (Number.isNaN(seconds)) return "";
  if (seconds < 0 || seconds > 30 * 86400) return date.toISOString().replace(/T00:00:00\.000Z$|\.000Z$/, "");
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

function cellText(value: CellValue): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "object") return String(value);
  if (value instanceof Date) return dateText(value);
  if ("richText" in value) return value.richText.map((part) => part.text).join("");
  if ("hyperlink" in value) return cellText(value.text);
  return "error" in value ? value.error : cellText(value.result);
}

function sheetRows(sheet: Worksheet): GridRow[] {
  const rows: GridRow[] = [];
  sheet.eachRow((row, line) => {
    const cells: string[] = [];
    row.eachCell((cell, column) => {
      // A cell merged downwards holds for each of its rows; one merged across counts once.
      if (cell.master.col === cell.col) cells[column - 1] = cellText(cell.value);
    });
    if (filled(cells) > 0) rows.push({ line, cells: Array.from(cells, (cell) => cell ?? "") });
  });
  return rows;
}

async function load(path: string): Promise<Workbook> {
  const [{ default: excel }, { unzipSync }] = await Promise.all([import("exceljs"), import("fflate")]);
  const bytes = readFileSync(path);
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter: (entry) => {
        unpacked += entry.originalSize;
        return false;
      },
    });
    const ignoreNodes = ["dataValidations", "conditionalFormatting", "drawing", "tableParts"];
    if (unpacked <= MAX_WORKBOOK_BYTES) return await new excel.Workbook().xlsx.load(bytes as never, { ignoreNodes });
  } catch (cause) {
    throw new ParmsError("invalid-input", `${path}: not a readable xlsx workbook; save it again as xlsx or CSV`, {
      cause,
    });
  }
  throw new ParmsError("too-large", `${path}: unpacks to over ${MAX_WORKBOOK_BYTES / 2 ** 20} MB; save it as CSV`);
}

export async function* workbookRows<F extends string>(path: string, options: TableOptions<F>): AsyncGenerator<GridRow> {
  const { worksheets } = await load(path);
  const wanted = options.sheet?.toLowerCase();
  const sheets = worksheets.filter((sheet) =>
    wanted ? sheet.name.toLowerCase() === wanted : !/hidden/i.test(sheet.state ?? ""),
  );
  if (sheets.length === 0) {
    throw new ParmsError("not-found", `${path}: no sheet${options.sheet ? ` named ${quoted(options.sheet)}` : "s"}`);
  }
  const tables = sheets.map(sheetRows).filter((rows) => rows.length > 0);
  const hasColumns = (rows: GridRow[]): boolean => {
    const head = rows.slice(0, HEAD_ROWS).map((row) => row.cells);
    const header = head[findHeader(head, options)];
    return header !== undefined && !lacking(matchColumns(header, options), options);
  };
  yield* tables.find(hasColumns) ?? tables[0] ?? [];
}
