import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { ParmsError, quoted } from "@parms/common";
import { readFailure, spreadsheetTimeAdvice } from "@parms/tables";
import { badLine } from "../files.ts";
import type { Run } from "../types.ts";
import { isHeader, numberIn, readNestedJson, splitFields } from "./fields.ts";
import { bestFirst, Hits } from "./hits.ts";

const MAX_LINES = 100_000_000;
const MAX_LINE_BYTES = 2 ** 16;
const [LINE_FEED, RETURN, SPACE, QUOTE, HASH, MINUS, POINT, ZERO, COLON] = [10, 13, 32, 34, 35, 45, 46, 48, 58];
const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/** Up to 15 digits and their power of ten are exact, so one division rounds as `Number` does, without a string. */
function scoreAt(bytes: Buffer, start: number, end: number): number {
  const negative = bytes[start] === MINUS;
  let value = 0;
  let digits = 0;
  let point = -1;
  for (let at = negative ? start + 1 : start; at < end && digits <= 15; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9) {
      value = value * 10 + digit;
      digits++;
    } else if (bytes[at] === POINT && point < 0) point = digits;
    else digits = 16;
  }
  if (digits === 0 || digits > 15) return numberIn(bytes.toString("latin1", start, end));
  return (negative ? -value : value) / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
}

class RunParser {
  readonly questions = new Map<string, Hits>();
  line = 0;
  private current: Hits | undefined;
  private newest: Hits | undefined;
  private currentId: Uint8Array = new Uint8Array();
  private readonly bounds = new Int32Array(16);

  constructor(private readonly path: string) {}

  /** Takes whole lines. Those that are plain TREC never become strings. */
  take(bytes: Buffer): void {
    const { bounds } = this;
    for (let at = 0; at < bytes.length; at++) {
      const lineStart = at;
      let count = 0;
      for (let byte = bytes[at]; byte !== LINE_FEED && byte !== RETURN; ) {
        if (byte <= SPACE) {
          byte = bytes[++at];
          continue;
        }
        bounds[count++ & 15] = at;
        while (byte > SPACE) byte = bytes[++at];
        bounds[count++ & 15] = at;
      }
      this.line++;
      const timeLike = bytes[bounds[5] - 3] === COLON && bytes[bounds[5] - 6] === COLON;
      const plain = count === 12 && bytes[lineStart] !== HASH && bytes[lineStart] !== QUOTE && !timeLike;
      const score = plain ? scoreAt(bytes, bounds[8], bounds[9]) : Number.NaN;
      if (Number.isNaN(score)) this.takeText(bytes.toString("utf8", lineStart, at));
      else this.hitsAt(bytes, bounds[0], bounds[1]).add(bytes, bounds[4], bounds[5], score, this.line);
      if (bytes[at] === RETURN && bytes[at + 1] === LINE_FEED) at++;
    }
  }

  private takeText(text: string): void {
    const fields = splitFields(text, [6]);
    if (fields.length === 0 || isHeader(fields)) return;
    if (fields.length !== 6) {
      throw badLine(this.path, this.line, `expected "question Q0 document rank score tag", found ${quoted(text)}`);
    }
    const score = numberIn(fields[4]);
    if (Number.isNaN(score)) throw badLine(this.path, this.line, `the score ${quoted(fields[4])} is not a number`);
    const advice = spreadsheetTimeAdvice(fields[2]);
    if (advice) throw badLine(this.path, this.line, advice);
    const [question, document] = [Buffer.from(fields[0]), Buffer.from(fields[2])];
    this.hitsAt(question, 0, question.length).add(document, 0, document.length, score, this.line);
  }

  private hitsAt(bytes: Buffer, start: number, end: number): Hits {
    let same = end - start === this.currentId.length;
    for (let at = start; same && at < end; at++) same = bytes[at] === this.currentId[at - start];
    if (same && this.current) return this.current;
    // Trimming takes off a byte-order mark.
    const id = bytes.toString("utf8", start, end).trim();
    const isInOrder = this.current === this.newest;
    let hits = this.questions.get(id);
    if (!hits) {
      hits = new Hits(isInOrder ? this.current : undefined);
      this.questions.set(id, hits);
      this.newest = hits;
    }
    this.currentId = bytes.subarray(start, end);
    this.current = hits;
    return hits;
  }
}

async function readHits(path: string): Promise<Map<string, Hits>> {
  const parser = new RunParser(path);
  const take = (bytes: Buffer): void => {
    if (!isUtf8(bytes)) throw badLine(path, undefined, "the file is not UTF-8 text");
    parser.take(bytes);
  };
  let rest = Buffer.alloc(0);
  try {
    for await (const piece of createReadStream(path, { highWaterMark: 2 ** 20 })) {
      const bytes = Buffer.concat([rest, piece]);
      // A return at the very end may be half of a pair.
      const end = Math.max(bytes.lastIndexOf(LINE_FEED), bytes.subarray(0, -1).lastIndexOf(RETURN)) + 1;
      take(bytes.subarray(0, end));
      rest = bytes.subarray(end);
      if (rest.length > MAX_LINE_BYTES) throw badLine(path, parser.line + 1, "the line is too long for a TREC run");
      if (parser.line > MAX_LINES) throw new ParmsError("too-large", `${path}: more than ${MAX_LINES} lines`);
    }
  } catch (error) {
    throw readFailure(path, error);
  }
  take(Buffer.concat([rest, Buffer.of(LINE_FEED)]));
  return parser.questions;
}

/** A TREC run (`question Q0 document rank score tag`) in any order of lines, or nested JSON. Ranks are ignored. */
export async function readRun(path: string): Promise<Run> {
  if (/\.json$/i.test(path)) {
    const nested = [...(await readNestedJson(path))];
    return new Map(nested.map(([id, scores]) => [id, bestFirst([...scores.keys()], [...scores.values()])]));
  }
  const questions = await readHits(path);
  for (const [question, hits] of questions) {
    const twice = hits.repeated();
    if (twice) throw badLine(path, twice.line, `${quoted(twice.id)} is listed twice for question ${quoted(question)}`);
  }
  return { keys: () => questions.keys(), get: (question) => questions.get(question)?.ranked() };
}
