// Records the size and hash of each bundled dataset's files. Run it after changing one of them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { writeAtomically } from "@parms/common";
import { bundledPath, type Dataset } from "@parms/datasets";

const path = bundledPath("manifest.json");
const manifest: { datasets: Dataset[] } = JSON.parse(readFileSync(path, "utf8"));
for (const file of manifest.datasets.filter(({ source }) => source.type === "bundled").flatMap(({ files }) => files)) {
  const bytes = readFileSync(bundledPath(file.path));
  file.bytes = bytes.length;
  file.sha256 = createHash("sha256").update(bytes).digest("hex");
}
writeAtomically(path, `${JSON.stringify(manifest, null, 1)}\n`);
