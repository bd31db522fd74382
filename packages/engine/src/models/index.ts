import { resolve } from "node:path";
import { lazy } from "@parms/common";
import { allDatasets } from "@parms/datasets";
import { type Encoder, hasRuntime, modelKey, openEncoder } from "@parms/neural";
import { perEngineAndKey, type Resources } from "../data/resources.ts";

/** An encoder that is installed. Finding one loads nothing; `open` loads it once for each engine. */
export interface InstalledEncoder {
  /** A dataset's id, or `custom` for the user's own folder. */
  id: string;
  /** Changes with the weights: key stored vectors by it. */
  key: string;
  /** Absent for a multilingual model and for the user's own. */
  language?: string;
  open(): Promise<Encoder>;
}

const findEncoders = perEngineAndKey(({ store }, own: string): InstalledEncoder[] => {
  const { home } = store;
  if (own)
    return [{ id: "custom", key: modelKey(resolve(own)), open: lazy(() => openEncoder(resolve(own), { home })) }];
  const held = allDatasets().filter((each) => each.format === "encoder" && store.holds(each));
  if (held.length === 0 || !hasRuntime(home)) return [];
  return held.map((dataset) => ({
    id: dataset.id,
    key: dataset.files[dataset.files.length - 1].sha256,
    language: dataset.language,
    open: lazy(() => openEncoder(store.folderOf(dataset), { home, prompts: dataset.prompts })),
  }));
});

/** The folder in `PARMS_ENCODER`, or else the pulled sentence encoders in the manifest's order. */
export function installedEncoders(resources: Resources): InstalledEncoder[] {
  return findEncoders(resources, process.env.PARMS_ENCODER ?? "");
}

/** The first model made for `language`, or else the first that is not tied to one. */
export function modelFor(models: readonly InstalledEncoder[], language: string): InstalledEncoder | undefined {
  return models.find((model) => model.language === language) ?? models.find((model) => !model.language);
}
