import { ParmsError, quoted } from "@parms/common";
import { formatDelimited, formatWorkbook } from "@parms/tables";
import { formatQrels } from "../trec/writer.ts";
import { judgmentsOf, type Question } from "./question.ts";
import { questionRows } from "./table.ts";
import { formatXml } from "./xml.ts";

function jsonOf({ id, text, gold, grades, extra, line: _, ...details }: Question): object {
  return { id, text, gold: grades ?? gold, ...details, ...extra };
}

const WRITERS: Record<string, (questions: readonly Question[]) => string | Promise<Uint8Array>> = {
  jsonl: (questions) => questions.map((question) => `${JSON.stringify(jsonOf(question))}\n`).join(""),
  json: (questions) => `${JSON.stringify(questions.map(jsonOf), null, 2)}\n`,
  xml: formatXml,
  // The byte-order mark tells Excel that the file is UTF-8.
  csv: (questions) => `\ufeff${formatDelimited(questionRows(questions))}`,
  tsv: (questions) => formatDelimited(questionRows(questions), "\t"),
  xlsx: (questions) => formatWorkbook([{ name: "Questions", rows: questionRows(questions) }]),
  qrels: (questions) => formatQrels(judgmentsOf(questions.filter(({ enabled }) => enabled !== false))),
};

/** The content of a question file. `format` is its extension: jsonl, json, xml, csv, tsv, xlsx or qrels. */
export async function formatQuestions(questions: readonly Question[], format: string): Promise<string | Uint8Array> {
  if (!Object.hasOwn(WRITERS, format)) {
    const formats = Object.keys(WRITERS).join(", ");
    throw new ParmsError("invalid-input", `Questions cannot be written as ${quoted(format)}. Choose from: ${formats}.`);
  }
  const graded = questions.find(({ grades }) => Object.values(grades ?? {}).some((grade) => grade !== 1));
  if (graded && !/json|qrels/.test(format)) {
    throw new ParmsError(
      "invalid-input",
      `Question ${quoted(graded.id)} has grades, which only jsonl, json and qrels hold.`,
    );
  }
  return WRITERS[format](questions);
}
