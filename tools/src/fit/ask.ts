// Fits the default ranker on all the development sets. It needs the packs, the models and PARMS_SAMPLES.
import { writeAtomically } from "@parms/common";
import { Resources } from "../../../packages/engine/src/data/resources.ts";
import { type FittedModel, fittedPath } from "../../../packages/engine/src/fusion/model.ts";
import { Experiment, encodeExamples } from "./ask/experiment.ts";
import { developmentSets } from "./ask/sets.ts";

const resources = new Resources({
  onProgress: ({ task, done, total }) => console.error(`${task}: ${done} of ${total}`),
});
const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toPrecision(4)) : value;

for (const language of ["en", "ar"] as const) {
  const examples = developmentSets(resources, language);
  const views = await encodeExamples(resources, language, examples);
  for (const tier of ["base", "packs"] as const) {
    const experiment = new Experiment(resources, { language, tier });
    const weighed = experiment.fitMatch(examples);
    const fitted: FittedModel = {
      match: weighed.match,
      judge: experiment.fitJudge(weighed, experiment.match(weighed, examples)),
      judgeWithModels: experiment.fitJudge(weighed, experiment.match(weighed, examples, views)),
    };
    writeAtomically(fittedPath(language, tier), `${JSON.stringify(fitted, rounded)}\n`);
    console.log(`Fitted ${language}, ${tier}.`);
  }
}
