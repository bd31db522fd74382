// Fits the weights for corpora, archives and answer selection, and prints their cross-validated accuracy.
// Arguments, such as archive.none, pick the networks. The samples are added to PARMS_HOME, which needs the encoders.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type FittedCollections, fittedPath } from "../../../packages/engine/src/collections/rank/judge.ts";
import { fitRanker } from "./collections/ranking.ts";
import { fitSelection } from "./collections/selection.ts";

const FITS = {
  "corpus.none": () => fitRanker("corpus", ["none"]),
  "corpus.encoder": () => fitRanker("corpus", ["encoder"]),
  "corpus.learnt": () => fitRanker("corpus", ["lsa"]),
  "archive.none": () => fitRanker("archive", ["none"]),
  "archive.encoder": () => fitRanker("archive", ["encoder"]),
  "archive.learnt": () => fitRanker("archive", ["lsa", "cbow", "eigenwords"]),
  "selection.none": () => fitSelection(false),
  "selection.encoder": () => fitSelection(true),
};

const wanted = process.argv.slice(2);
for (const [name, fit] of Object.entries(FITS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const network = await fit();
  const all: FittedCollections = existsSync(fittedPath()) ? JSON.parse(readFileSync(fittedPath(), "utf8")) : {};
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(4)) : value;
  writeFileSync(fittedPath(), `${JSON.stringify({ ...all, [name]: network }, rounded)}\n`);
}
