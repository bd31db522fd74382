import { createReadStream, existsSync } from "node:fs";
import type { DataStore } from "./store.ts";
import type { DataFile, Dataset } from "./types.ts";

export interface Verdict {
  id: string;
  status: "ok" | "not pulled" | "damaged";
  problems: string[];
}

/** Says what is wrong with the file at `path`, or nothing when it is the one in the manifest. */
export async function faultOf(path: string, file: DataFile): Promise<string | undefined> {
  if (!existsSync(path)) return `${file.path} is missing`;
  const hash = (await import("node:crypto")).createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  const found = hash.digest("hex");
  return found === file.sha256 ? undefined : `${file.path} has SHA-256 ${found}, not ${file.sha256}`;
}

export async function verifyDataset(store: DataStore, dataset: Dataset): Promise<Verdict> {
  const { id, files } = dataset;
  if (!store.holds(dataset)) return { id, status: "not pulled", problems: [] };
  const faults = await Promise.all(files.map((file) => faultOf(store.pathOf(dataset, file), file)));
  const problems = faults.filter((fault) => fault !== undefined);
  return { id, status: problems.length > 0 ? "damaged" : "ok", problems };
}
