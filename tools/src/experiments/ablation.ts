// Prints the ablation table of docs/method.md: each row adds one part, and is tested against the row above it.
// Every figure is cross-validated. The thesis's questions are answered by each fold's model and never learnt from.
import { evaluate, randomisationTest, readQuestions } from "@parms/eval";
import { Resources } from "../../../packages/engine/src/data/resources.ts";
import { CONFIDENT_FROM } from "../../../packages/engine/src/fusion/doubt.ts";
import type { Nearness } from "../../../packages/engine/src/fusion/meaning.ts";
import type { Weighed } from "../../../packages/engine/src/fusion/pipeline.ts";
import { type Answered, Experiment, encodeExamples, type Setting } from "../fit/ask/experiment.ts";
import { developmentSets, type Example, FOLDS } from "../fit/ask/sets.ts";

interface Step extends Omit<Setting, "language"> {
  name: string;
  /** Where the ranking stops. */
  stage: "match" | "judge" | "encoder";
}

const INDEX = ["question index (model-written)", "subject index (model-written)"];
const TAFSIR = ["ar.muyassar", "ar.jalalayn"];
const EXPANSIONS = ["qurterms", "root"];
const STEPS: Step[] = [
  {
    name: "Text, with fitted weights for terms and verses",
    tier: "base",
    stage: "match",
    without: [...INDEX, ...TAFSIR, ...EXPANSIONS, "vectors"],
  },
  {
    name: "+ QurTerms (English); roots, Muyassar, Jalalayn (Arabic)",
    tier: "base",
    stage: "match",
    without: [...INDEX, "vectors"],
  },
  { name: "+ question index", tier: "base", stage: "match", without: ["vectors"] },
  { name: "+ closer look: lines, word order, neighbours", tier: "base", stage: "judge", without: ["vectors"] },
  { name: "+ word vectors: **base tier**", tier: "base", stage: "judge" },
  { name: "+ commentaries, topics, QurAna, QurSim: **packs**", tier: "packs", stage: "judge" },
  { name: "+ sentence encoder: **packs and models**", tier: "packs", stage: "encoder" },
];
const COLUMNS = [
  { set: "thesis", title: "Thesis's 100", metrics: ["success@1", "success@10", "mrr@10"] },
  { set: "letters", title: "Letters", metrics: ["success@10", "mrr@10"] },
  { set: "quiz", title: "Quiz", metrics: ["success@10", "mrr@10"] },
  { set: "quqa", title: "QUQA", metrics: ["success@10", "mrr@10"] },
  { set: "ayatec", title: "AyaTEC", metrics: ["map@10"] },
];

type Outcome = Example & Answered;

const resources = new Resources();
const outcomes: Outcome[][] = STEPS.map(() => []);

function crossValidate(
  experiment: Experiment,
  folds: Weighed[],
  examples: Example[],
  { stage }: Step,
  views: Map<string, Nearness>,
): Outcome[] {
  return folds.flatMap((weighed, fold) => {
    const cases = experiment.match(weighed, examples, stage === "encoder" ? views : undefined);
    const training = cases.filter((each) => each.fold !== fold && each.set !== "thesis");
    const judge = experiment.fitJudge(weighed, training, stage === "match");
    const tested = cases.filter((each) => !each.derived && (each.fold === fold || each.set === "thesis"));
    return tested.map((each) => ({ ...each, ...experiment.answer(weighed, judge, each) }));
  });
}

for (const language of ["en", "ar"] as const) {
  const development = developmentSets(resources, language);
  const thesis = language === "en" ? await readQuestions(resources.store.paths("thesis.questions")[0]) : [];
  const examples = [
    ...development,
    ...thesis.map(({ text, gold }) => ({ set: "thesis", text, gold, groups: [], weight: 0, fold: -1 })),
  ];
  const views = await encodeExamples(resources, language, examples);
  let fitted: { key: string; experiment: Experiment; folds: Weighed[] } | undefined;
  STEPS.forEach((step, row) => {
    const key = JSON.stringify([step.tier, step.without]);
    if (fitted?.key !== key) {
      const experiment = new Experiment(resources, { language, ...step });
      const folds = Array.from({ length: FOLDS }, (_, fold) =>
        experiment.fitMatch(development.filter((each) => each.fold !== fold)),
      );
      fitted = { key, experiment, folds };
    }
    outcomes[row].push(...crossValidate(fitted.experiment, fitted.folds, examples, step, views));
    console.error(`${language}: ${step.name}`);
  });
}

function measure(all: readonly Outcome[], set: string, metrics: string[]) {
  const own = all.filter((each) => each.set === set);
  const judgments = new Map(own.map(({ gold }, at) => [String(at), new Map(gold.map((ref) => [ref, 1]))]));
  return evaluate(judgments, new Map(own.map(({ refs }, at) => [String(at), refs])), metrics);
}

/** Each development question's value of its set's last metric. */
function pooledScores(row: number): number[] {
  const development = COLUMNS.filter(({ set }) => set !== "thesis");
  return development.flatMap(({ set, metrics }) => [
    ...measure(outcomes[row], set, metrics).perQuestion[metrics[metrics.length - 1]],
  ]);
}

console.log(
  `| System | ${COLUMNS.map(({ title, metrics }) => `${title}: ${metrics.join(", ")}`).join(" | ")} | p, pooled |`,
);
console.log(`|---${"|---".repeat(COLUMNS.length + 1)}|`);
STEPS.forEach(({ name }, row) => {
  const cells = COLUMNS.map(({ set, metrics }) => {
    const { means, perQuestion } = measure(outcomes[row], set, metrics);
    const last = metrics[metrics.length - 1];
    const before = row > 0 && set !== "thesis" ? measure(outcomes[row - 1], set, metrics) : undefined;
    const differs = before && randomisationTest(before.perQuestion[last], perQuestion[last]) < 0.05;
    const mark = differs ? (means[last] > before.means[last] ? " ▲" : " ▼") : "";
    return metrics.map((metric) => means[metric].toFixed(metric === last ? 3 : 2)).join(", ") + mark;
  });
  const pooled = row > 0 ? randomisationTest(pooledScores(row - 1), pooledScores(row)).toFixed(3) : "";
  console.log(`| ${name} | ${cells.join(" | ")} | ${pooled} |`);
});

const mean = (list: readonly Outcome[], value: (each: Outcome) => number | boolean): string =>
  (list.reduce((sum, each) => sum + Number(value(each)), 0) / list.length).toFixed(2);
const isRight = ({ refs, gold }: Outcome): boolean => refs.some((ref) => gold.includes(ref));
const isConfident = ({ confidence }: Outcome): boolean => confidence >= CONFIDENT_FROM;

for (const [row, { name }] of STEPS.entries()) {
  if (!name.includes("**")) continue;
  const sets = [...new Set(outcomes[row].map(({ set }) => set))];
  const shares = sets.map(
    (set) =>
      `${set} ${mean(
        outcomes[row].filter((each) => each.set === set),
        isConfident,
      )}`,
  );
  const bands = [0, CONFIDENT_FROM, 0.5, 0.7, 1.01].flatMap((low, at, edges) => {
    const band = outcomes[row].filter(
      ({ confidence, set }) => set !== "ayatec" && confidence >= low && confidence < edges[at + 1],
    );
    return band.length > 0
      ? `said ${mean(band, ({ confidence }) => confidence)}, right ${mean(band, isRight)} (${band.length})`
      : [];
  });
  console.log(`\n${name.split("**")[1]}\nConfident: ${shares.join(", ")}\nCalibration: ${bands.join("; ")}`);
}
