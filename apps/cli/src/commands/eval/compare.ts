import { existsSync } from "node:fs";
import { basename } from "node:path";
import { lazy, ParmsError, quoted } from "@parms/common";
import {
  bootstrapInterval,
  type CompareOptions,
  compare,
  comparisonTable,
  DEFAULT_METRICS,
  evaluate,
  fileKind,
  parseMetric,
  type Run,
  readRun,
  runSystem,
  type ScoredSystem,
} from "@parms/eval";
import { resultsTable } from "@parms/eval/charts";
import type { Command } from "commander";
import { openEngine } from "../../engine.ts";
import { wholeNumber } from "../../options.ts";
import { showProgress } from "../../terminal/progress.ts";
import { PASSAGES_OPTION, readPassageIds } from "../run/passages.ts";
import { type BenchFlags, DEEP, depthFor, loadBench, saveReport, thesisQuestions, withBenchOptions } from "./bench.ts";
import { metricsOption, noteCoverage, type OutputFlags, show, withOutputOptions } from "./output.ts";
import { holdsRanges } from "./score.ts";
import { parseSpec, systemOf } from "./systems.ts";

type Flags = OutputFlags & BenchFlags & CompareOptions & { metrics?: string[]; passages?: string; minGrade?: number };

const TESTED = ["success@10", "mrr@10", "map@10"];

async function readRuns(paths: readonly string[]): Promise<Map<string, Run>> {
  const runs = new Map<string, Run>();
  for (const path of paths) {
    if (!existsSync(path))
      throw new ParmsError("not-found", `${quoted(path)} is neither a run file nor one of default, sps, bps and eps.`);
    runs.set(path, await readRun(path));
  }
  return runs;
}

async function run(given: string[], flags: Flags): Promise<void> {
  const [first] = given;
  const judgmentsFirst =
    given.length > 2 &&
    !flags.qrels &&
    !flags.questions &&
    !parseSpec(first) &&
    existsSync(first) &&
    (await fileKind(first)) !== "run";
  const names = given.length > 0 ? given.slice(judgmentsFirst ? 1 : 0) : ["bps", "eps", "default"];
  if (names.length < 2) throw new ParmsError("invalid-input", "Name at least two systems or run files to compare.");
  const specs = names.map(parseSpec);
  const runs = await readRuns(names.filter((_, at) => !specs[at]));
  const parms = lazy(openEngine);
  const qrels = judgmentsFirst ? first : flags.qrels;
  const questions = flags.questions ?? (qrels ? undefined : thesisQuestions(parms()));
  const bench = await loadBench({ questions, qrels }, () => !flags.passages && ![...runs.values()].some(holdsRanges));
  if (bench.questions.length === 0 && specs.some(Boolean)) {
    throw new ParmsError("invalid-input", "Running a system needs --questions with the ids of the judgments.");
  }

  const metrics = flags.metrics ?? DEFAULT_METRICS;
  const passages = flags.passages === undefined ? undefined : await readPassageIds(flags.passages);
  const top = flags.report && !passages ? Math.max(DEEP, depthFor(metrics)) : depthFor(metrics);

  const distinct = new Set(names.map((name) => basename(name))).size === names.length;
  const systems: ScoredSystem[] = [];
  for (const [at, name] of names.entries()) {
    const spec = specs[at];
    const named = spec
      ? await runSystem(systemOf(parms(), spec, { top, passages }), bench.questions, showProgress)
      : { name: distinct ? basename(name) : name, run: runs.get(name) as Run };
    const evaluation = evaluate(bench.judgments, named.run, metrics, flags);
    noteCoverage(named.name, evaluation);
    systems.push({ ...named, evaluation });
  }

  // A pooled measure is shown, but has no score for each question to test.
  const tested = (flags.metrics ?? TESTED).filter((name) => !parseMetric(name).weight);
  const comparisons = compare(systems, tested, flags);
  const results = systems.map(({ name, evaluation: { means, perQuestion } }) => {
    const intervals = Object.fromEntries(
      tested.map((metric) => [metric, bootstrapInterval(perQuestion[metric], flags)]),
    );
    return { name, means, intervals };
  });
  const intervals = {
    title: "95% intervals of the means",
    columns: ["System", ...tested].map((title) => ({ title })),
    rows: results.map((each) => [
      each.name,
      ...tested.map((metric) => each.intervals[metric].map((end) => end.toFixed(3)).join(" to ")),
    ]),
  };
  const tables = [resultsTable(results), intervals, comparisonTable(comparisons)];
  show(flags, tables, { questions: bench.judgments.size, systems: results, comparisons });
  if (flags.report)
    await saveReport(
      flags.report,
      bench,
      { title: "Comparison of systems", systems, tables },
      { parms: parms(), specs },
    );
}

export function registerCompare(parent: Command): void {
  withOutputOptions(withBenchOptions(parent.command("compare")))
    .description("test systems or run files against the first of them")
    .argument(
      "[systems...]",
      "run files, default, sps, bps, eps, or as in eps:weight=okapi,rerank=true; judgments may come first",
    )
    .addOption(metricsOption(TESTED))
    .option(...PASSAGES_OPTION)
    .option("--min-grade <n>", "the lowest grade that counts as relevant (default: any above 0)", wholeNumber)
    .option("--all-pairs", "test every pair")
    .option("--trials <n>", "random draws for each test and interval (default: 10000)", wholeNumber)
    .option("--seed <n>", "the seed of those draws (default: 1)", wholeNumber)
    .action(run);
}
