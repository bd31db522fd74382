export type Cell = string | number | undefined;

const FORMULA = /^'*\s*[=+\-@]/;
const NUMBER = /^[+-]?\d+(\.\d+)?$/;

function isFormula(text: string): boolean {
  return FORMULA.test(text) && !NUMBER.test(text);
}

/** Takes off the apostrophe that `formatDelimited` puts before text that a spreadsheet would run. */
export function unguarded(text: string): string {
  return text.startsWith("'") && isFormula(text.slice(1)) ? text.slice(1) : text;
}

/** CSV, or TSV with "\t". Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function formatDelimited(rows: readonly (readonly Cell[])[], separator: "," | "\t" = ","): string {
  // Semicolons are quoted because spreadsheets in many countries split a CSV file on them.
  const special = separator === "," ? /[",;\t\r\n]/ : /["\t\r\n]/;
  const format = (cell: Cell): string => {
    if (typeof cell !== "string") return String(cell ?? "");
    const text = isFormula(cell) ? `'${cell}` : cell;
    return special.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => `${row.map(format).join(separator)}\n`).join("");
}
