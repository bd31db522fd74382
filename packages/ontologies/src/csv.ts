import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** The rows of a published CSV file, after its header. */
export function parseCsv(csv: string): string[][] {
  const { parse }: typeof import("csv-parse/sync") = require("csv-parse/sync");
  return parse(csv, { bom: true, from: 2, relax_column_count: true });
}
