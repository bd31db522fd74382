import { join } from "node:path";
import { Resources } from "../../../../packages/engine/src/data/resources.ts";

const FOLDS = 5;
export const resources = new Resources();

export function sample(path: string): string {
  const folder = process.env.PARMS_SAMPLES;
  if (!folder) throw new Error("Set PARMS_SAMPLES to the folder that holds bible/ and archives/");
  return join(folder, path);
}

/** Each item as judged by a model that was fitted without its fold. */
export function crossValidated<Item, Model, Result>(
  items: readonly Item[],
  fit: (training: Item[]) => Model,
  judge: (model: Model, item: Item) => Result,
): Result[] {
  const models = Array.from({ length: FOLDS }, (_, fold) => fit(items.filter((_item, at) => at % FOLDS !== fold)));
  return items.map((item, at) => judge(models[at % FOLDS], item));
}
