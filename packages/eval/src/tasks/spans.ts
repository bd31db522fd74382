import { quoted } from "@parms/common";
import { readTable } from "@parms/tables";
import { badLine, isRecord, readJsonEntries } from "../files.ts";
import { ratio, sum } from "../metrics/outcome.ts";
import { partialAveragePrecision, type SpanJudgment, type TokenSpan } from "../metrics/pap.ts";
import { coverage, type TaskScores } from "./scores.ts";

function spansOf(path: string, id: string, answers: unknown): TokenSpan[] {
  const fault = (): Error =>
    badLine(path, undefined, `${quoted(id)} must be a list of answers with strt_token_indx and end_token_indx`);
  if (!Array.isArray(answers) || !answers.every(isRecord)) throw fault();
  return answers
    .toSorted((a, b) => Number(a.rank) - Number(b.rank) || 0)
    .map(({ strt_token_indx: start, end_token_indx: end }) => {
      if (!Number.isInteger(start) || !Number.isInteger(end)) throw fault();
      return { start, end } as TokenSpan;
    });
}

function isAnswer(value: unknown): value is SpanJudgment["answers"][number] {
  return isRecord(value) && typeof value.text === "string" && Number.isInteger(value.start_char);
}

/** pAP@10 of a Task B run against QRCD pairs. A pair that the run lacks scores 0, even if it has no answer. */
export async function scoreSpanFiles(pairsPath: string, runPath: string): Promise<TaskScores> {
  const run = new Map(await readJsonEntries(runPath));
  const scores = new Map<string, number>();
  const rows = readTable(pairsPath, {
    columns: { pq_id: [], passage: [], answers: [] },
    required: ["pq_id", "passage", "answers"],
  });
  for await (const { line, values, raw } of rows) {
    const [id, { answers }] = [values.pq_id, raw];
    if (!Array.isArray(answers) || !answers.every(isAnswer))
      throw badLine(pairsPath, line, "answers must be a list of { text, start_char }");
    if (scores.has(id)) throw badLine(pairsPath, line, `the id ${quoted(id)} is already used`);
    const pair = { passage: String(raw.passage), answers };
    scores.set(id, run.has(id) ? partialAveragePrecision(pair, spansOf(runPath, id, run.get(id))) : 0);
  }
  const [questions, values] = [[...scores.keys()], [...scores.values()]];
  return {
    questions,
    means: { "pap@10": ratio(sum(values), values.length) },
    perQuestion: { "pap@10": values },
    ...coverage(scores, run),
  };
}
