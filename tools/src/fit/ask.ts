// Fits the default ranker on the development sets, and prints its cross-validated figures.
// Usage: ask.ts [en.base en.packs ar.base ar.packs other.base] [--folds N]
import { parseArgs } from "node:util";
import { writeAtomically } from "@parms/common";
import { Resources } from "../../../packages/engine/src/data/resources.ts";
import { type Family, fittedPath } from "../../../packages/engine/src/fusion/model.ts";
import { Experiment } from "./ask/experiment.ts";

const { positionals } = parseArgs({ allowPositionals: true });
const resources = new Resources();
const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toPrecision(4)) : value;

for (const name of positionals.length > 0
  ? positionals
  : ["en.base", "en.packs", "ar.base", "ar.packs", "other.base"]) {
  const [family, tier] = name.split(".") as [Family, "base" | "packs"];
  const fitted = await new Experiment(resources, { family, tier }).fit();
  writeAtomically(fittedPath(family, tier), `${JSON.stringify(fitted, rounded)}\n`);
  console.log(`Fitted ${name}.`);
}
