import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { lazy, ParmsError, quoted } from "@parms/common";
import type { Dataset, Tier } from "./types.ts";

const MANIFEST_VERSION = 1;

/** A file that ships with PARMS, by its path under `data/`. */
export function bundledPath(path: string): string {
  return fileURLToPath(new URL(`../data/${path}`, import.meta.url));
}

function readManifest(name: string): Dataset[] {
  const manifest = JSON.parse(readFileSync(bundledPath(name), "utf8"));
  if (manifest.version !== MANIFEST_VERSION) {
    throw new ParmsError("damaged-data", `The data manifest has version ${manifest.version}, not ${MANIFEST_VERSION}.`);
  }
  return manifest.datasets;
}

export const allDatasets = lazy((): readonly Dataset[] => ["manifest.json", "models.json"].flatMap(readManifest));

export function datasetById(id: string): Dataset {
  const dataset = allDatasets().find((candidate) => candidate.id === id);
  if (!dataset) throw new ParmsError("not-found", `No dataset is called ${quoted(id)}. See "parms data list".`);
  return dataset;
}

export function tierOf({ source }: Dataset): Tier {
  if (source.type === "github") return "packs";
  return source.type === "huggingface" ? "models" : "base";
}

/** Each name is an id, a tier, or the first part of some ids, such as `tafsir`. */
export function selectDatasets(names: readonly string[]): Dataset[] {
  const selected = names.flatMap((name) => {
    const wanted = name.toLowerCase();
    const group = allDatasets().filter((each) => tierOf(each) === wanted || each.id.startsWith(`${wanted}.`));
    return group.length > 0 ? group : [datasetById(wanted)];
  });
  return [...new Set(selected)];
}
