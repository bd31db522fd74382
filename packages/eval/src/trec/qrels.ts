import { quoted } from "@parms/common";
import { readLineBatches, spreadsheetTimeAdvice } from "@parms/tables";
import { badLine } from "../files.ts";
import type { Judgments } from "../types.ts";
import { isHeader, numberIn, readNestedJson, splitFields } from "./fields.ts";

const PLAIN = /^([^\s#",;|]+)[ \t](?:0|Q0)[ \t]([^\s"]+)[ \t](-?\d+)$/;

/** TREC qrels (`question 0 document grade`), the same without the second column, or nested JSON. */
export async function readQrels(path: string): Promise<Judgments> {
  if (/\.json$/i.test(path)) return readNestedJson(path);
  const judgments = new Map<string, Map<string, number>>();
  let line = 0;
  let counts = [4, 3];
  for await (const lines of readLineBatches(path)) {
    for (const text of lines) {
      line++;
      const plain = PLAIN.exec(text);
      const fields = plain ? [plain[1], "0", plain[2], plain[3]] : splitFields(text, counts);
      if (fields.length === 0 || (!plain && isHeader(fields))) continue;
      // `q1 0 d7` has lost its grade: it is not a line of three columns.
      if (!counts.includes(fields.length) || (counts.length > 1 && fields.length === 3 && /^Q?0$/.test(fields[1]))) {
        throw badLine(path, line, `expected "question 0 document grade", found ${quoted(text)}`);
      }
      counts = [fields.length];
      const [question, document, grade] = [fields[0], fields[fields.length - 2], numberIn(fields[fields.length - 1])];
      if (!Number.isFinite(grade))
        throw badLine(path, line, `the grade ${quoted(fields.at(-1) ?? "")} is not a number`);
      const advice = document.includes(":") && spreadsheetTimeAdvice(document);
      if (advice) throw badLine(path, line, advice);
      const grades = judgments.get(question) ?? new Map<string, number>();
      if ((grades.get(document) ?? grade) !== grade) {
        throw badLine(path, line, `${quoted(document)} already has another grade for question ${quoted(question)}`);
      }
      judgments.set(question, grades.set(document, grade));
    }
  }
  return judgments;
}
