import { ParmsError } from "@parms/common";
import type { Parms } from "@parms/engine";
import { compare, comparisonTable, DEFAULT_METRICS, evaluate, runSystem, type ScoredSystem } from "@parms/eval";
import { resultsTable } from "@parms/eval/charts";
import type { Command } from "commander";
import { openEngine } from "../../engine.ts";
import { note } from "../../terminal/output.ts";
import { showProgress } from "../../terminal/progress.ts";
import { type Bench, CUTOFF, loadBench, saveReport, thesisQuestions } from "./bench.ts";
import { type OutputFlags, show, withOutputOptions } from "./output.ts";
import { MODES, PRELIMINARY, RERANKING, STAGES } from "./published.ts";
import { parseSpec, type Spec, systemOf } from "./systems.ts";
import {
  accuracyTable,
  type Lookup,
  PRESET_NAMES,
  preliminaryTable,
  presetTables,
  stageTable,
  THESIS_METRICS,
} from "./thesis-tables.ts";

const VERSES = 6236;
const SHAKIR = { translation: "en.shakir", translateTerms: false };
const STAGE_ONE: Spec = {
  name: "Shakir with WordNet",
  preset: "eps",
  parameters: { ...SHAKIR, resolvePronouns: false },
};
const STAGE_TWO: Spec = { name: "Shakir with WordNet and QurAna", preset: "eps", parameters: SHAKIR };
const RERANKED: Spec = { name: "EPS with QurSim", preset: "eps", parameters: { rerank: true } };
const DEFAULT: Spec = { name: "Default" };
const FEATURED = ["SPS", "BPS", "EPS", DEFAULT.name];

function nameOf(preset: string, translation: string): string {
  return preset.toUpperCase() + (translation === "merged" ? "" : ` on ${translation}`);
}

/** In an order that finds each index still in memory. */
function allSpecs(): Spec[] {
  const following: Record<string, Spec[]> = {
    "en.shakir": [STAGE_ONE, STAGE_TWO],
    merged: [RERANKED, ...Object.keys(PRELIMINARY).flatMap((name) => parseSpec(name) ?? []), DEFAULT],
  };
  return [...new Set(MODES.map(([, translation]) => translation))].flatMap((translation) => [
    ...PRESET_NAMES.map((preset) => ({ name: nameOf(preset, translation), preset, parameters: { translation } })),
    ...(following[translation] ?? []),
  ]);
}

/** A system whose pack is not installed is left out, and the rest still run. */
async function runAll(
  parms: Parms,
  bench: Bench,
  specs: readonly Spec[],
  deep: boolean,
): Promise<Map<string, ScoredSystem>> {
  const systems = new Map<string, ScoredSystem>();
  const task = "Running the thesis's experiments";
  for (const [done, spec] of specs.entries()) {
    showProgress({ task, done, total: specs.length });
    try {
      const top = deep && FEATURED.includes(spec.name) ? VERSES : CUTOFF;
      const named = await runSystem(systemOf(parms, spec, { top }), bench.questions);
      systems.set(spec.name, {
        ...named,
        evaluation: evaluate(bench.judgments, named.run, [...DEFAULT_METRICS, ...THESIS_METRICS]),
      });
    } catch (error) {
      if (!(error instanceof ParmsError && error.code === "missing-data")) throw error;
    }
  }
  showProgress({ task, done: 1, total: 1 });
  return systems;
}

async function thesis(flags: OutputFlags): Promise<void> {
  const parms = openEngine();
  const bench = await loadBench({ questions: thesisQuestions(parms) }, () => true);
  const specs = allSpecs();
  const all = await runAll(parms, bench, specs, flags.report !== undefined);
  const lookup: Lookup = (preset, translation) => all.get(nameOf(preset, translation));
  const systems = FEATURED.flatMap((name) => all.get(name) ?? []);
  const [one, two, three] = [all.get(STAGE_ONE.name), all.get(STAGE_TWO.name), lookup("eps", "en.shakir")];
  const [bps, eps, reranked, ours] = ["BPS", "EPS", RERANKED.name, DEFAULT.name].map((name) => all.get(name));

  const standard = systems.map(({ name, evaluation }) => ({
    name,
    means: Object.fromEntries(DEFAULT_METRICS.map((metric) => [metric, evaluation.means[metric]])),
  }));
  const comparisons = compare(
    systems.filter(({ name }) => name !== "SPS"),
    ["success@10", "mrr@10"],
    { allPairs: true },
  );
  const tables = [
    {
      ...resultsTable(standard, "Standard metrics"),
      note: "SPS, BPS and EPS search the thesis's ten translations, merged.",
    },
    ...(comparisons.length > 0 ? [comparisonTable(comparisons)] : []),
    accuracyTable(lookup),
    stageTable(
      "QurAna and QurTerms on Shakir",
      [
        ["WordNet", one],
        ["+ QurAna", two],
        ["+ QurTerms", three],
      ],
      STAGES,
    ),
    stageTable(
      "Re-ranking with QurSim",
      [
        ["EPS", eps],
        ["+ QurSim", reranked],
      ],
      RERANKING,
    ),
  ];
  const appendix = [...presetTables(lookup), preliminaryTable(all)];
  const results = specs.map((spec) => ({ ...spec, means: all.get(spec.name)?.evaluation.means ?? null }));
  show(flags, [...appendix, ...tables.toReversed()], {
    systems: results,
    comparisons,
    tables: [...tables, ...appendix],
  });
  if (all.size < specs.length)
    note(
      `${specs.length - all.size} of ${specs.length} experiments need packs and are left blank. Run: parms data pull packs`,
    );
  if (!flags.report) return;

  const pairs = [
    [bps, eps],
    [eps, ours],
    [eps, reranked],
    [one, two],
    [one, three && { ...three, name: "Shakir with WordNet, QurAna and QurTerms" }],
  ];
  const changes = pairs.flatMap(([before, after]) => (before && after ? [[before, after] as const] : []));
  // The set is kept as printed, and it misspells one topic.
  const questions = bench.questions.map((question) => ({
    ...question,
    topic: question.topic?.replace("Condcut", "Conduct"),
  }));
  const parts = { title: "The experiments of the PARMS thesis", systems, tables, appendix, changes };
  const name = "the model question set of Aisha Jilani's thesis (2013)";
  await saveReport(flags.report, { ...bench, name, questions }, parts, {
    parms,
    specs: specs.filter((spec) => spec.name === (eps ? "EPS" : "BPS on en.shakir")),
  });
}

export function registerThesis(parent: Command): void {
  withOutputOptions(parent.command("thesis"))
    .description("repeat the thesis's experiments, beside its published figures")
    .action(thesis);
}
