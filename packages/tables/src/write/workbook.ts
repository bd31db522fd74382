import type { Cell } from "./delimited.ts";

export interface Sheet {
  name: string;
  /** The first row is the header. */
  rows: readonly (readonly Cell[])[];
}

/** An xlsx file. Strings are stored and formatted as text, so neither `=1+1` nor `2:10` changes, even when edited. */
export async function formatWorkbook(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const { default: excel } = await import("exceljs");
  const workbook = new excel.Workbook();
  const taken = new Set<string>();
  for (const [index, { name, rows }] of sheets.entries()) {
    let title = name.replace(/[*?:\\/[\]']/g, " ").slice(0, 31);
    if (!title || taken.has(title.toLowerCase())) title = `${title.slice(0, 26)} ${index + 1}`;
    taken.add(title.toLowerCase());
    const sheet = workbook.addWorksheet(title, { views: [{ state: "frozen", ySplit: 1 }] });
    sheet.columns = (rows[0] ?? []).map((_, column) => {
      const cells = rows.slice(0, 200).map((row) => row[column]);
      const longest = Math.max(8, ...cells.map((cell) => (typeof cell === "string" ? cell.length : 0)));
      const numeric = cells.filter((cell) => typeof cell === "number");
      const numFmt = numeric.length === 0 ? "@" : numeric.every(Number.isInteger) ? "General" : "0.000";
      return { width: Math.min(longest + 2, 70), style: { numFmt } };
    });
    for (const row of rows) sheet.addRow(row.map((cell) => (cell === "" ? null : (cell ?? null))));
    sheet.getRow(1).font = { bold: true };
  }
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}
