import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { memoise, ParmsError } from "@parms/common";
import envPaths from "env-paths";
import { bundledPath, datasetById, tierOf } from "./manifest.ts";
import type { DataFile, Dataset } from "./types.ts";

// The data packages export no usable subpaths, so their root is found from their entry file.
const packageRoot = memoise((name: string): string => {
  let folder = dirname(createRequire(import.meta.url).resolve(name));
  while (!existsSync(join(folder, "package.json"))) folder = dirname(folder);
  return folder;
});

/** Finds datasets on this machine. It reads nothing and never touches the network. */
export class DataStore {
  /** Where packs, models, indexes and the user's collections live. */
  readonly home: string;

  constructor(home?: string) {
    this.home = resolve(home || process.env.PARMS_HOME || envPaths("parms", { suffix: "" }).data);
  }

  folderOf(dataset: Dataset): string {
    const { source, id } = dataset;
    if (source.type === "bundled") return bundledPath("");
    if (source.type === "npm") return packageRoot(source.name);
    return join(this.home, tierOf(dataset), id, source.pin.slice(0, 12));
  }

  pathOf(dataset: Dataset, file: DataFile): string {
    return join(this.folderOf(dataset), file.path);
  }

  holds(dataset: Dataset): boolean {
    // A pull writes files in order, so the last one is there only when all are.
    return tierOf(dataset) === "base" || existsSync(this.pathOf(dataset, dataset.files[dataset.files.length - 1]));
  }

  has(id: string): boolean {
    return this.holds(datasetById(id));
  }

  /** Fails with the one command that pulls whichever of `ids` are missing. */
  require(ids: readonly string[], purpose = "This"): void {
    const missing = [...new Set(ids)].filter((id) => !this.has(id));
    if (missing.length > 0) {
      const command = `parms data pull ${missing.join(" ")}`;
      throw new ParmsError("missing-data", `${purpose} needs data that is not installed. Run: ${command}`);
    }
  }

  /** The paths of a dataset's files, in the manifest's order. */
  paths(id: string): string[] {
    this.require([id]);
    const dataset = datasetById(id);
    return dataset.files.map((file) => this.pathOf(dataset, file));
  }
}
