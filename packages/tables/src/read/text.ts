import { createReadStream } from "node:fs";
import { messageOf, ParmsError } from "@parms/common";

export const MAX_ROW_LENGTH = 64 * 2 ** 20;

const READ_FAILURES: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: 'the file is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in Excel) or as xlsx',
};

export function readFailure(path: string, error: unknown): ParmsError {
  if (error instanceof ParmsError) return error;
  const code = (error as NodeJS.ErrnoException).code ?? "";
  const reason = READ_FAILURES[code] ?? messageOf(error);
  return new ParmsError(code === "ENOENT" ? "not-found" : "invalid-input", `${path}: ${reason}`, { cause: error });
}

export function rowTooLong(path: string, line: number): ParmsError {
  return new ParmsError("too-large", `${path}:${line}: a row is longer than ${MAX_ROW_LENGTH / 2 ** 20} MB`);
}

/** A UTF-8 file or pipe in pieces, without its byte-order mark. */
export async function* readText(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const bytes of createReadStream(path)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    throw readFailure(path, error);
  }
}

export async function* splitLines(path: string, pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  let afterReturn = false;
  let count = 0;
  for await (const piece of pieces) {
    if (!piece) continue;
    const text: string = afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    afterReturn = text.endsWith("\r");
    const lines = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    count += lines.length;
    if (rest.length > MAX_ROW_LENGTH) throw rowTooLong(path, count + 1);
    if (lines.length > 0) yield lines;
  }
  if (rest) yield [rest];
}

/** Every line of a UTF-8 file, empty ones too, some at a time: awaiting each line would cost more than parsing it. */
export function readLineBatches(path: string): AsyncGenerator<string[]> {
  return splitLines(path, readText(path));
}

/** Takes items until `enough` says so. `all` then yields them again, followed by the rest. */
export async function peek<T>(
  source: AsyncGenerator<T>,
  enough: (item: T, count: number) => boolean,
): Promise<{ head: T[]; ended: boolean; all: AsyncGenerator<T> }> {
  const head: T[] = [];
  let next = await source.next();
  for (; !next.done; next = await source.next()) {
    if (enough(next.value, head.push(next.value))) break;
  }
  async function* all(): AsyncGenerator<T> {
    yield* head;
    yield* source;
  }
  return { head, ended: next.done === true, all: all() };
}
