import { ParmsError } from "@parms/common";
import { PARAMETER_CHOICES, PRESETS, THESIS_EDITIONS, thesisParameters } from "@parms/engine";
import { z } from "zod";
import { DEEPEST_RANK, evaluationResult, PRESET_NAMES, parameters, presetsResult } from "../schemas/lab.ts";
import { operation } from "./operation.ts";

const STANDARD_METRICS = ["success", "precision", "recall", "mrr", "map", "ndcg"];
const THESIS_METRICS = ["thesis-precision", "thesis-recall", "thesis-map", "thesis-mrr"];

function metricsAt(cutoff: number): string[] {
  const earlier = [1, 5].filter((rank) => rank < cutoff).map((rank) => `success@${rank}`);
  return [...earlier, ...[...STANDARD_METRICS, ...THESIS_METRICS].map((metric) => `${metric}@${cutoff}`)];
}

export const presets = operation({
  summary: "The thesis's presets, and the choices for its twelve parameters",
  input: z.object({}),
  output: presetsResult,
  run: () => ({
    presets: PRESETS,
    choices: {
      translation: ["merged", "side-by-side", ...new Set(THESIS_EDITIONS)],
      cutoff: [1, 5, 10, 20],
      ...PARAMETER_CHOICES,
    },
  }),
});

export const evaluation = operation({
  summary: "Runs the thesis's 100 questions under a preset, or any setting of the twelve parameters",
  // Strict, since a misspelt parameter would give the figures of another system.
  input: z.strictObject({
    preset: z
      .enum([...PRESET_NAMES, "default"])
      .optional()
      .describe(
        "What the parameters change; bps unless given. `default` is the ranker of ask, and takes only a cutoff.",
      ),
    ...parameters.partial().shape,
  }),
  output: evaluationResult,
  // Behind the models' queue, a hundred questions would hold up readers, so the lab has its own encoder.
  lane: () => "lab",
  async run({ preset = "bps", ...changes }, { parms, models }) {
    const stray = preset === "default" && Object.keys(changes).find((name) => name !== "cutoff");
    if (stray) throw new ParmsError("invalid-input", `The default ranker has no parameter ${stray}.`);
    const settings = preset === "default" ? undefined : thesisParameters(preset, changes);
    const cutoff = changes.cutoff ?? PRESETS.bps.cutoff;
    const { evaluate, judgmentsOf, readQuestions, runSystem, trecId } = await import("@parms/eval");
    const questions = await readQuestions(parms.data.paths("thesis.questions")[0]);
    const options = { parameters: settings, top: DEEPEST_RANK, models };
    const { run, terms } = await runSystem({ name: preset, rank: ({ text }) => parms.rank(text, options) }, questions);
    const scores = evaluate(judgmentsOf(questions), run, metricsAt(cutoff));
    return {
      preset,
      parameters: settings,
      cutoff,
      metrics: scores.means,
      questions: questions.map(({ id, text, gold }) => ({
        id,
        text,
        gold,
        rank: scores.ranks[scores.questions.indexOf(trecId(id))]?.[0] ?? null,
        answers: run.get(trecId(id))?.slice(0, cutoff) ?? [],
        terms: terms?.get(trecId(id)) ?? [],
      })),
    };
  },
});
