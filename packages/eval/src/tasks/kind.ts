import { statSync } from "node:fs";
import { readFailure, readLineBatches } from "@parms/tables";
import { isHeader, numberIn, splitFields } from "../trec/fields.ts";

export type FileKind = "run" | "qrels" | "questions" | "spans" | "labels";

function kindOfLine(line: string): FileKind | undefined {
  const fields = splitFields(line, [6, 4, 3, 2]);
  const isNumber = (at: number): boolean => !Number.isNaN(numberIn(fields.at(at) ?? ""));
  if (fields.length === 0) return undefined;
  if (fields.length === 6 && isNumber(3) && isNumber(4)) return "run";
  // Three columns that end in a number may also be an id, a question and the number of its answer.
  const terse =
    fields.length === 4 ? fields[1] === "Q0" || isNumber(1) : fields.length === 3 && !/[?؟]|(_.*){3}/.test(fields[1]);
  if (terse && isNumber(-1)) return "qrels";
  if (isHeader(fields) && /^(rel|score|grade)/i.test(fields.at(-1) ?? "")) return "qrels";
  return fields.length === 2 && /^\p{L}+$/u.test(fields[1]) ? "labels" : "questions";
}

/** What a file of judgments or results holds, by most of its first lines. A pipe can be read only once: it is qrels. */
export async function fileKind(path: string): Promise<FileKind> {
  try {
    if (statSync(path).isFIFO()) return "qrels";
  } catch (error) {
    throw readFailure(path, error);
  }
  if (/\.(xml|xlsx)$/i.test(path)) return "questions";
  for await (const lines of readLineBatches(path)) {
    const start = lines.slice(0, 50).join("\n").trimStart();
    if (/^[[{]/.test(start)) {
      if (start.includes('"pq_id"')) return "spans";
      return /\.json$/i.test(path) && /^\{\s*"[^"]*"\s*:\s*\{/.test(start) ? "qrels" : "questions";
    }
    if (/qrels?$/i.test(path)) return "qrels";
    const kinds = lines.slice(0, 50).flatMap((line) => kindOfLine(line) ?? []);
    const share = (kind: FileKind): number => kinds.filter((each) => each === kind).length / kinds.length;
    // Even broken qrels are read as qrels, so that the message names the broken line.
    return (
      (["run", "qrels", "labels"] as const).find((kind) => share(kind) >= 0.5) ??
      (lines.some((line) => /^\S+\s+Q?0\s/.test(line)) ? "qrels" : "questions")
    );
  }
  return "qrels";
}
