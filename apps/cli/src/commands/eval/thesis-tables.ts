import type { Preset } from "@parms/engine";
import type { ScoredSystem } from "@parms/eval";
import type { Column, Table } from "@parms/eval/charts";
import { MEASURES, type Measure, MODES, PRELIMINARY, published } from "./published.ts";

const CUTOFFS = [1, 5, 10];
export const PRESET_NAMES: readonly Preset[] = ["sps", "bps", "eps"];
const ALL_MEASURES = Object.keys(MEASURES) as Measure[];
export const THESIS_METRICS = CUTOFFS.flatMap((cutoff) => ALL_MEASURES.map((measure) => `thesis-${measure}@${cutoff}`));

/** A preset on one translation mode. It is absent where its data is not installed. */
export type Lookup = (preset: Preset, translation: string) => ScoredSystem | undefined;

interface Series {
  title: string;
  preset: Preset;
  cutoff: number;
  measure: Measure;
}

/** A row for each mode. Each of our columns is followed by the published one, where there is one. */
function byMode(title: string, list: readonly Series[], lookup: Lookup): Table {
  const columns = list.flatMap(
    ({ title, preset, cutoff, measure }): (Column & { values: (number | undefined)[] })[] => {
      const decimals = measure === "accuracy" ? 2 : 3;
      const ours = MODES.map(
        ([, translation]) => lookup(preset, translation)?.evaluation.means[`thesis-${measure}@${cutoff}`],
      );
      const theirs = MODES.map((_, mode) => published(preset, cutoff, mode, measure));
      return [
        { title, decimals, best: true, values: ours },
        ...(theirs.some(Boolean) ? [{ title: "Thesis", decimals, values: theirs }] : []),
      ];
    },
  );
  return {
    title,
    columns: [{ title: "Translation" }, ...columns.map(({ values: _, ...column }) => column)],
    rows: MODES.map(([name], mode) => [name, ...columns.map(({ values }) => values[mode])]),
  };
}

export function accuracyTable(lookup: Lookup): Table {
  const list = PRESET_NAMES.flatMap((preset) =>
    [1, 10].map(
      (cutoff): Series => ({ title: `${preset.toUpperCase()}@${cutoff}`, preset, cutoff, measure: "accuracy" }),
    ),
  );
  return {
    ...byMode("Accuracy by translation", list, lookup),
    note: "Accuracy is success at the cut-off. A Thesis column gives the published figure for the column on its left.",
  };
}

/** Tables 5.1 to 5.9, in the thesis's own measures. At rank one its MRR is always 1, so it leaves that out. */
export function presetTables(lookup: Lookup): Table[] {
  return PRESET_NAMES.flatMap((preset) =>
    CUTOFFS.map((cutoff) => {
      const measures = ALL_MEASURES.filter((measure) => cutoff > 1 || measure !== "mrr");
      const list = measures.map((measure) => ({ title: MEASURES[measure], preset, cutoff, measure }));
      return byMode(`${preset.toUpperCase()} at ${cutoff}, thesis's measures`, list, lookup);
    }),
  );
}

export function preliminaryTable(systems: ReadonlyMap<string, ScoredSystem>): Table {
  return {
    title: "Weights, similarity and WordNet",
    columns: [{ title: "System" }, { title: "Accuracy@10", decimals: 2 }, { title: "Thesis", decimals: 2 }],
    rows: Object.entries(PRELIMINARY).map(([name, figure]) => [
      name,
      systems.get(name)?.evaluation.means["success@10"],
      figure,
    ]),
  };
}

/** Systems that each add something to the one before, with the questions gained and lost at that step. */
export function stageTable(
  title: string,
  stages: readonly (readonly [string, ScoredSystem | undefined])[],
  figures: readonly number[],
): Table {
  const successes = stages.map(([, system]) => system?.evaluation.perQuestion["success@10"]);
  const moved = (at: number, sign: number): number | undefined =>
    successes[at - 1] &&
    successes[at]?.filter((value, question) => value - (successes[at - 1]?.[question] ?? 0) === sign).length;
  return {
    title,
    columns: [
      { title: "Stage" },
      { title: "Accuracy@10", decimals: 2 },
      { title: "Thesis", decimals: 2 },
      { title: "Gained", decimals: 0 },
      { title: "Lost", decimals: 0 },
    ],
    rows: stages.map(([name, system], at) => [
      name,
      system?.evaluation.means["success@10"],
      figures[at],
      moved(at, 1),
      moved(at, -1),
    ]),
  };
}
