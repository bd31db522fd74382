import type { Fields } from "./header.ts";
import type { Row, TableOptions } from "./types.ts";

/** Lists and objects give their plain values, one a line. Deeper levels stay in `raw` alone. */
export function textOf(value: unknown, depth = 0): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "object") return String(value).trim();
  if (depth > 3) return "";
  return Object.values(value)
    .map((item) => textOf(item, depth + 1))
    .filter(Boolean)
    .join("\n");
}

export function toRow<F extends string>(
  line: number,
  cells: readonly unknown[],
  fields: Fields<F>,
  names: readonly string[],
  options: TableOptions<F>,
): Row<F> {
  const row: Row<F> = { line, values: {} as Record<F, string>, raw: {}, others: new Map() };
  for (const field in options.columns) row.values[field] = "";
  cells.forEach((cell, column) => {
    const field = fields[column];
    const text = textOf(cell);
    if (field) {
      row.values[field] = text;
      row.raw[field] = cell;
    } else if (names[column] || text) {
      const name = names[column] || String(column + 1);
      row.others.set(row.others.has(name) ? `${name} ${column + 1}` : name, text);
    }
  });
  return row;
}
