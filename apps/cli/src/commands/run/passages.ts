import { messageOf, ParmsError } from "@parms/common";
import { parseRange } from "@parms/engine";
import { readTable, spreadsheetTimeAdvice } from "@parms/tables";

export const PASSAGES_OPTION = [
  "--passages <file>",
  "rank the passages in this file's first column, such as 7:85-93, instead of verses",
] as const;

export async function readPassageIds(path: string): Promise<string[]> {
  const ids = new Set<string>();
  const columns = { id: ["passage id", "docid", "pid", "ref", "reference", "passage"], text: [] };
  const rows = readTable(path, { columns, required: ["id"], positional: ["id", "text"], maxRows: 100_000 });
  for await (const { line, values } of rows) {
    try {
      parseRange(values.id);
    } catch (cause) {
      throw new ParmsError(
        "invalid-input",
        `${path}:${line}: ${spreadsheetTimeAdvice(values.id) ?? messageOf(cause)}`,
        { cause },
      );
    }
    ids.add(values.id);
  }
  if (ids.size === 0) throw new ParmsError("invalid-input", `${path}: no passages`);
  return [...ids];
}
