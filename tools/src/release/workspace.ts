import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export interface Manifest {
  name: string;
  version: string;
  packageManager?: string;
  exports?: Record<string, { types?: string }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export const ROOT = resolve(import.meta.dirname, "../../..");

/** The folders of the published packages, from the root. */
export function packageFolders(root = ROOT): string[] {
  const inside = (parent: string): string[] => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`);
  return ["datasets", ...inside("packages"), ...inside("apps")];
}

export function manifestOf(folder: string, root = ROOT): Manifest {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}
