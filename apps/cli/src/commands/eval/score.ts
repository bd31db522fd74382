import { basename } from "node:path";
import { ParmsError } from "@parms/common";
import { evaluate, fileKind, type Run, readRun, scoreLabelFiles, scoreSpanFiles, type TaskScores } from "@parms/eval";
import { resultsTable, type Table } from "@parms/eval/charts";
import type { Command } from "commander";
import { wholeNumber } from "../../options.ts";
import { isRange, loadBench, saveReport } from "./bench.ts";
import { metricsOption, noteCoverage, type OutputFlags, show, withOutputOptions } from "./output.ts";

interface Flags extends OutputFlags {
  metrics?: string[];
  minGrade?: number;
  perQuestion?: boolean;
  questions?: string;
}

const USUAL = [
  ...["success@1", "success@5", "success@10", "precision@1", "precision@5", "precision@10", "recall@5", "recall@10"],
  ...["mrr@10", "map@10", "ndcg@5", "ndcg@10", "mrr", "map", "ndcg"],
];

export function holdsRanges(run: Run): boolean {
  return [...run.keys()].some((question) => run.get(question)?.some(isRange));
}

async function scoreRanking(qrels: string, path: string, flags: Flags): Promise<TaskScores> {
  const run = await readRun(path);
  const bench = await loadBench({ qrels, questions: flags.questions }, () => !holdsRanges(run));
  const evaluation = evaluate(bench.judgments, run, flags.metrics ?? USUAL, flags);
  if (flags.report) {
    const name = basename(path);
    const tables = [meansTable(evaluation)];
    await saveReport(flags.report, bench, {
      title: `Evaluation of ${name}`,
      systems: [{ name, run, evaluation }],
      tables,
    });
  }
  return evaluation;
}

function meansTable({ questions, means }: TaskScores): Table {
  return {
    title: `Means over ${questions.length} questions`,
    columns: [{ title: "Metric" }, { title: "Score", decimals: 4 }],
    rows: Object.entries(means),
  };
}

async function score(qrels: string, path: string, flags: Flags): Promise<void> {
  const kind = await fileKind(qrels);
  if (kind === "run") throw new ParmsError("invalid-input", `${qrels} is a run; the judgments come first.`);
  const scoreTask = kind === "spans" ? scoreSpanFiles : kind === "labels" ? scoreLabelFiles : undefined;
  if (scoreTask && (flags.metrics || flags.report)) {
    throw new ParmsError("invalid-input", `--metrics and --report are for rankings, and ${qrels} judges ${kind}.`);
  }
  const scores = await (scoreTask ? scoreTask(qrels, path) : scoreRanking(qrels, path, flags));
  noteCoverage(path, scores);
  const tables = [meansTable(scores)];
  if (!flags.perQuestion) return show(flags, tables, scores.means);
  const metrics = Object.entries(scores.perQuestion);
  const each = scores.questions.map((name, at) => ({
    name,
    means: Object.fromEntries(metrics.map(([metric, values]) => [metric, values[at]])),
  }));
  const columns = ["Question", ...Object.keys(scores.perQuestion)].map((title) => ({ title, decimals: 4 }));
  const questions = Object.fromEntries(each.map(({ name, means }) => [name, means]));
  show(flags, [{ ...resultsTable(each, "By question"), columns }, ...tables], { ...scores.means, questions });
}

export function registerScore(parent: Command): void {
  withOutputOptions(parent.command("score"))
    .description("score any system's run")
    .argument("<qrels>", "TREC qrels, a labelled question set, QRCD pairs, or rows of id and label")
    .argument("<run>", "a TREC run; for QRCD a Task B run; for labels, rows of id and label")
    .addOption(metricsOption(USUAL))
    .option("--min-grade <n>", "the lowest grade that counts as relevant (default: any above 0)", wholeNumber)
    .option("-q, --per-question", "also give each question's scores")
    .option("--questions <file>", "the questions' text, topics and types, for the report")
    .action(score);
}
