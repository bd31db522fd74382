import type { Evaluation } from "../metrics/evaluate.ts";

/** An evaluation of something other than a ranking. */
export type TaskScores = Omit<Evaluation, "ranks">;

export function coverage(
  gold: ReadonlyMap<string, unknown>,
  run: ReadonlyMap<string, unknown>,
): Pick<Evaluation, "missing" | "unjudged"> {
  return {
    missing: [...gold.keys()].filter((id) => !run.has(id)),
    unjudged: [...run.keys()].filter((id) => !gold.has(id)),
  };
}
