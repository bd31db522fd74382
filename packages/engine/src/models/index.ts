import { resolve } from "node:path";
import { lazy } from "@parms/common";
import { allDatasets } from "@parms/datasets";
import {
  type CrossEncoder,
  type Encoder,
  hasRuntime,
  type ModelOptions,
  modelKey,
  openCrossEncoder,
  openEncoder,
  type Prompts,
} from "@parms/neural";
import { perEngineAndKey, type Resources } from "../data/resources.ts";

/** A model that is installed. Finding one loads nothing; `open` loads it once for each engine. */
export interface InstalledModel<T> {
  /** A dataset's id, or `custom` for the user's own folder. */
  id: string;
  /** Changes with the weights: key stored vectors by it. */
  key: string;
  /** Absent for a multilingual model and for the user's own. */
  language?: string;
  open(): Promise<T>;
}

type Open<T> = (folder: string, options: ModelOptions & { prompts?: Prompts }) => Promise<T>;

function installed<T>(format: string, variable: string, open: Open<T>): (resources: Resources) => InstalledModel<T>[] {
  const find = perEngineAndKey(({ store }, own: string): InstalledModel<T>[] => {
    const { home } = store;
    if (own) return [{ id: "custom", key: modelKey(resolve(own)), open: lazy(() => open(resolve(own), { home })) }];
    const held = allDatasets().filter((each) => each.kind === "model" && each.format === format && store.holds(each));
    if (held.length === 0 || !hasRuntime(home)) return [];
    return held.map((dataset) => ({
      id: dataset.id,
      key: dataset.files[dataset.files.length - 1].sha256,
      language: dataset.language,
      open: lazy(() => open(store.folderOf(dataset), { home, prompts: dataset.prompts })),
    }));
  });
  return (resources) => find(resources, process.env[variable] ?? "");
}

/** The folder in `PARMS_ENCODER`, or else the pulled sentence encoders in the manifest's order. */
export const installedEncoders = installed<Encoder>("encoder", "PARMS_ENCODER", openEncoder);

/** The folder in `PARMS_RERANKER`, or else the pulled cross-encoders. */
export const installedRerankers = installed<CrossEncoder>("cross-encoder", "PARMS_RERANKER", openCrossEncoder);

/** The first model made for `language`, or else the first that is not tied to one. */
export function modelFor<T>(models: readonly InstalledModel<T>[], language: string): InstalledModel<T> | undefined {
  return models.find((model) => model.language === language) ?? models.find((model) => !model.language);
}
