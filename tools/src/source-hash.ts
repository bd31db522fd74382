import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const INDEXING_PACKAGES = ["corpus", "engine", "nlp", "ontologies", "ranking"];

/** A build-time constant that changes with the code that builds indexes, so that no stale index is ever read. */
export function sourceHashDefinition(root: string): Record<string, string> {
  const hash = createHash("sha256");
  for (const name of INDEXING_PACKAGES) {
    const folder = join(root, "packages", name, "src");
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
      /(?<!\.test)\.ts$/.test(file),
    );
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  return { PARMS_SOURCE_HASH: JSON.stringify(hash.digest("hex").slice(0, 16)) };
}
