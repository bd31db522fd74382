import { ParmsError } from "@parms/common";
import type { Leaf, Query } from "./query/syntax.ts";
import { isPattern } from "./text/searched-text.ts";

/** In characters. The longest verse has about 1,200 in the mushaf's spelling. */
export const LONGEST_QUERY = 4_000;

const MOST_PARTS = 100;
const MOST_PATTERNS = 16;

function leavesOf(query: Query): Leaf[] {
  if (query.type === "not") return leavesOf(query.part);
  return "parts" in query ? query.parts.flatMap(leavesOf) : [query];
}

/** Turns down a query that would keep the engine busy: each of its parts may have to be tried on every verse. */
export function checkDemands(query: Query): void {
  if (query.type === "words" && query.words.length <= MOST_PATTERNS) return;
  const leaves = leavesOf(query);
  let patterns = 0;
  for (const leaf of leaves) {
    if (leaf.type === "field") patterns += Number(leaf.field === "sound");
    else patterns += leaf.words.filter(isPattern).length;
  }
  if (leaves.length > MOST_PARTS)
    throw new ParmsError("invalid-input", `The query has ${leaves.length} parts; the limit is ${MOST_PARTS}.`);
  if (patterns > MOST_PATTERNS)
    throw new ParmsError(
      "invalid-input",
      `The query has ${patterns} wildcards or sounds; the limit is ${MOST_PATTERNS}.`,
    );
}

export function checkQuery(query: string): void {
  if (typeof query !== "string") throw new ParmsError("invalid-input", "The query must be text.");
  if (query.length > LONGEST_QUERY)
    throw new ParmsError("too-large", `The query has ${query.length} characters; the limit is ${LONGEST_QUERY}.`);
}
