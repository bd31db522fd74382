import { PRESETS, type Preset } from "@parms/engine";
import { evaluate, runSystem, type ScoredSystem } from "@parms/eval";
import { resultsTable, type Table } from "@parms/eval/charts";
import { type Command, Option } from "commander";
import { openEngine } from "../../engine.ts";
import { showProgress } from "../../terminal/progress.ts";
import { type BenchFlags, DEEP, depthFor, loadBench, saveReport, thesisQuestions, withBenchOptions } from "./bench.ts";
import { expandGrid } from "./grid.ts";
import { metricsOption, type OutputFlags, show, withOutputOptions } from "./output.ts";
import { type Spec, systemOf } from "./systems.ts";

type Flags = OutputFlags & BenchFlags & { preset: Preset; metrics?: string[] };

const USUAL = ["mrr@10", "success@1", "success@5", "success@10", "recall@10", "map@10", "ndcg@10"];
const CHARTED = 4;

async function sweep(axes: string[], flags: Flags): Promise<void> {
  const { preset, metrics = USUAL } = flags;
  const grid = expandGrid(axes);
  const parms = openEngine();
  const bench = await loadBench(
    { questions: flags.questions ?? thesisQuestions(parms), qrels: flags.qrels },
    () => true,
  );
  const score = async (spec: Spec, top: number): Promise<ScoredSystem> => {
    const named = await runSystem(systemOf(parms, spec, { top }), bench.questions);
    return { ...named, evaluation: evaluate(bench.judgments, named.run, metrics) };
  };
  const results = [];
  for (const parameters of grid) {
    showProgress({ task: `Sweeping ${grid.length} settings`, done: results.length, total: grid.length });
    const spec = {
      name: `${preset}:${Object.entries(parameters).map((entry) => entry.join("="))}`,
      preset,
      parameters,
    };
    results.push({ ...spec, means: (await score(spec, depthFor(metrics))).evaluation.means });
  }
  showProgress({ task: `Sweeping ${grid.length} settings`, done: 1, total: 1 });
  results.sort((a, b) => b.means[metrics[0]] - a.means[metrics[0]]);

  const table: Table = {
    title: `Sweep of ${preset.toUpperCase()}`,
    note: `Best ${metrics[0]} first, on ${bench.judgments.size} questions. The best of many settings is flattered: confirm it on other questions.`,
    columns: [...Object.keys(grid[0]).map((title) => ({ title })), ...resultsTable(results).columns.slice(1)],
    rows: results.map(({ parameters, means }) => [...Object.values(parameters).map(String), ...Object.values(means)]),
  };
  show(flags, [table], { questions: bench.judgments.size, systems: results });
  if (!flags.report) return;
  const systems = [];
  for (const spec of results.slice(0, CHARTED)) systems.push(await score(spec, Math.max(DEEP, depthFor(metrics))));
  await saveReport(
    flags.report,
    bench,
    { title: table.title, systems, tables: [table] },
    { parms, specs: [results[0]] },
  );
}

export function registerSweep(parent: Command): void {
  withOutputOptions(withBenchOptions(parent.command("sweep")))
    .description("score every combination of some of the thesis's twelve parameters")
    .argument(
      "<axes...>",
      `as in weight=tf,idf, or a name alone for all its values: ${Object.keys(PRESETS.bps).join(", ")}`,
    )
    .addOption(new Option("--preset <name>", "gives the other parameters").choices(Object.keys(PRESETS)).default("bps"))
    .addOption(metricsOption(USUAL))
    .action(sweep);
}
