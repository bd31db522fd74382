import { escapeMarkup } from "./markup.ts";

export interface Column {
  title: string;
  /** For numbers. 3 by default. */
  decimals?: number;
  /** Sets the highest number in bold. */
  best?: boolean;
}

/** A table of results, before it takes a format. */
export interface Table {
  title: string;
  note?: string;
  columns: readonly Column[];
  rows: readonly (readonly (string | number | undefined)[])[];
}

export interface ShownCell {
  text: string;
  best: boolean;
}

/** Each cell as it is printed, and whether each column holds numbers. */
export function layOut({ columns, rows }: Table): { numeric: boolean[]; cells: ShownCell[][] } {
  const numbers = columns.map((_, at) => rows.map((row) => row[at]).filter((cell) => typeof cell === "number"));
  const highest = numbers.map((values) => values.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY));
  const cells = rows.map((row) =>
    columns.map(({ decimals = 3, best = false }, at) => {
      const cell = row[at];
      if (typeof cell !== "number") return { text: cell ?? "–", best: false };
      const text = cell.toFixed(decimals);
      return { text, best: best && rows.length > 1 && text === highest[at].toFixed(decimals) };
    }),
  );
  return { numeric: numbers.map((values) => values.length > 0), cells };
}

/** An HTML table. Cells of numbers have the class `number`. */
export function htmlTable(table: Table): string {
  const { numeric, cells } = layOut(table);
  const kind = (at: number): string => (numeric[at] ? ' class="number"' : "");
  const head = table.columns.map(({ title }, at) => `<th scope="col"${kind(at)}>${escapeMarkup(title)}</th>`);
  const body = cells.map((row) => {
    const shown = row.map(
      ({ text, best }, at) => `<td${kind(at)}>${best ? `<b>${text}</b>` : escapeMarkup(text)}</td>`,
    );
    return `<tr>${shown.join("")}</tr>`;
  });
  return `<table><caption>${escapeMarkup(table.title)}</caption><thead><tr>${head.join("")}</tr></thead><tbody>${body.join("")}</tbody></table>`;
}

/** A row for each system and a column for each metric. */
export function resultsTable(
  systems: readonly { name: string; means: Record<string, number> }[],
  title = "Results",
): Table {
  const metrics = Object.keys(systems[0]?.means ?? {});
  return {
    title,
    columns: [{ title: "System" }, ...metrics.map((metric) => ({ title: metric, best: true }))],
    rows: systems.map(({ name, means }) => [name, ...metrics.map((metric) => means[metric])]),
  };
}
