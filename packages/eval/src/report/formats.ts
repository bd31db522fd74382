import { formatDelimited } from "@parms/tables";
import { layOut, type ShownCell, type Table } from "../charts/table.ts";

export const TABLE_FORMATS = ["text", "markdown", "csv", "latex"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}

function text(table: Table): string {
  const { numeric, cells } = layOut(table);
  const rows = [table.columns.map(({ title }) => title), ...cells.map((row) => row.map((cell) => cell.text))].map(
    (row) => row.map(oneLine),
  );
  const widths = numeric.map((_, at) => rows.reduce((widest, row) => Math.max(widest, row[at].length), 0));
  const lines = rows.map((row) =>
    row
      .map((cell, at) => (numeric[at] ? cell.padStart(widths[at]) : cell.padEnd(widths[at])))
      .join("  ")
      .trimEnd(),
  );
  return `${[oneLine(table.title), ...lines, ...(table.note ? [table.note] : [])].join("\n")}\n`;
}

function markdown(table: Table): string {
  const { numeric, cells } = layOut(table);
  const plain = (words: string): string => oneLine(words).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
  const shown = (cell: ShownCell): string => (cell.best ? `**${cell.text}**` : plain(cell.text));
  const rows = [
    table.columns.map(({ title }) => plain(title)),
    numeric.map((right) => (right ? "--:" : "---")),
    ...cells.map((row) => row.map(shown)),
  ];
  const note = table.note ? `\n${plain(table.note)}\n` : "";
  return `## ${plain(table.title)}\n\n${rows.map((row) => `| ${row.join(" | ")} |\n`).join("")}${note}`;
}

const LATEX_NAMES: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "*": "{*}",
  "–": "--",
};

/** Needs the booktabs package. */
function latex(table: Table): string {
  const { numeric, cells } = layOut(table);
  const plain = (words: string): string =>
    oneLine(words).replace(/[\\~^<>|[*–&%$#_{}]/g, (char) => LATEX_NAMES[char] ?? `\\${char}`);
  const line = (row: string[]): string => `${row.join(" & ")} \\\\`;
  return [
    "\\begin{table}[ht]",
    "\\centering\\small",
    `\\caption{${plain([table.title, table.note].filter(Boolean).join(". "))}}`,
    `\\begin{tabular}{${numeric.map((right) => (right ? "r" : "l")).join("")}}`,
    "\\toprule",
    line(table.columns.map(({ title }) => plain(title))),
    "\\midrule",
    ...cells.map((row) => line(row.map((cell) => (cell.best ? `\\textbf{${cell.text}}` : plain(cell.text))))),
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{table}\n",
  ].join("\n");
}

/** The header and the rows, with numbers unrounded. */
export function gridOf({ columns, rows }: Table): Table["rows"] {
  return [columns.map(({ title }) => title), ...rows];
}

export function formatTables(tables: readonly Table[], format: TableFormat): string {
  const csv = (table: Table): string =>
    formatDelimited([...(tables.length > 1 ? [[table.title]] : []), ...gridOf(table)]);
  return tables.map({ text, markdown, latex, csv }[format]).join("\n");
}
