import { readFileSync } from "node:fs";
import { lazy } from "@parms/common";
import { bundledPath } from "@parms/datasets";
import { byScore, evaluate, type Network, type Scored } from "@parms/ranking";
import type { Explanation } from "../../ask/types.ts";
import type { Shortlist } from "./searcher.ts";

/** Networks by task and by the kind of vectors that they were fitted with, such as `archive.encoder`. */
export type FittedCollections = Record<string, Network>;

export function fittedPath(): string {
  return bundledPath("fitted/collections.json");
}

export const fitted = lazy((): FittedCollections => JSON.parse(readFileSync(fittedPath(), "utf8")));

export function linear(weights: readonly number[]): Network {
  return { inputs: weights.length, weights: [0, ...weights], units: [] };
}

/** The shortlist in order. Each `document` is a row of it. */
export function judge({ documents, rows }: Shortlist, network: Network): Scored[] {
  const scored = documents.map((_, row) => ({ document: row, score: evaluate(network, rows, row * network.inputs) }));
  return scored.sort(byScore);
}

export function explain(
  { features, rows }: Shortlist,
  { weights }: Network,
  { document: row, score }: Scored,
): Explanation {
  const parts = features.map((label, at) => ({ label, value: weights[at + 1] * rows[row * features.length + at] }));
  return { label: "score", value: score, parts: parts.filter(({ value }) => Math.abs(value) > 1e-4) };
}
