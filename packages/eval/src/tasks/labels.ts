import { quoted } from "@parms/common";
import { readTable } from "@parms/tables";
import { badLine } from "../files.ts";
import { macroF1 } from "../metrics/macro-f1.ts";
import { coverage, type TaskScores } from "./scores.ts";

async function readLabels(path: string): Promise<Map<string, string>> {
  const labels = new Map<string, string>();
  const rows = readTable(path, {
    columns: { id: [], label: ["class"] },
    required: ["id", "label"],
    positional: ["id", "label"],
  });
  for await (const { line, values } of rows) {
    if (!values.id || !values.label) throw badLine(path, line, "expected an id and a label");
    if (labels.has(values.id)) throw badLine(path, line, `the id ${quoted(values.id)} is already used`);
    labels.set(values.id, values.label.toLowerCase());
  }
  return labels;
}

/** Macro-F1 from two files of `id label` rows, as in SemEval-2015 Task 3. */
export async function scoreLabelFiles(goldPath: string, runPath: string): Promise<TaskScores> {
  const [gold, run] = [await readLabels(goldPath), await readLabels(runPath)];
  const questions = [...gold.keys()];
  const scores = macroF1(
    [...gold.values()],
    questions.map((id) => run.get(id)),
  );
  const perLabel = Object.entries(scores.perLabel).map(([label, { f1 }]) => [`f1:${label}`, f1]);
  return {
    questions,
    means: { "macro-f1": scores.macroF1, accuracy: scores.accuracy, ...Object.fromEntries(perLabel) },
    perQuestion: { accuracy: questions.map((id) => Number(gold.get(id) === run.get(id))) },
    ...coverage(gold, run),
  };
}
