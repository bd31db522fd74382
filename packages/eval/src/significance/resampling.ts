import { ParmsError, seededRandom } from "@parms/common";
import { ratio, sum } from "../metrics/outcome.ts";

export interface ResamplingOptions {
  /** How many random draws. 10,000 by default. */
  trials?: number;
  /** 1 by default. */
  seed?: number;
}

const MAX_TRIALS = 10_000_000;
/** Scores closer than this differ only by rounding. */
export const TOLERANCE = 1e-9;

function settings({ trials = 10_000, seed = 1 }: ResamplingOptions): Required<ResamplingOptions> {
  if (!Number.isInteger(trials) || trials < 100 || trials > MAX_TRIALS) {
    throw new ParmsError("invalid-input", `The number of trials must be from 100 to ${MAX_TRIALS}, not ${trials}.`);
  }
  return { trials, seed };
}

/**
 * Fisher's paired randomisation test: the two-sided p-value for the difference between the means of two systems'
 * scores on the same questions. It is exact when every assignment of signs fits within the trials.
 */
export function randomisationTest(a: readonly number[], b: readonly number[], options: ResamplingOptions = {}): number {
  if (a.length !== b.length) throw new ParmsError("invalid-input", "A paired test needs two lists of the same length.");
  const { trials, seed } = settings(options);
  const differences = a.map((value, at) => value - b[at]).filter((value) => Math.abs(value) > TOLERANCE);
  const observed = Math.abs(sum(differences)) - TOLERANCE;
  const exact = 2 ** differences.length <= trials;
  const draws = exact ? 2 ** differences.length : trials;
  const random = seededRandom(seed);
  let extreme = 0;
  for (let draw = 0; draw < draws; draw++) {
    let total = 0;
    let signs = draw;
    for (let at = 0; at < differences.length; at++, signs >>>= 1) {
      if (!exact && (at & 31) === 0) signs = random() * 2 ** 32;
      total += differences[at] * (1 - 2 * (signs & 1));
    }
    if (Math.abs(total) >= observed) extreme++;
  }
  // The observed assignment counts as a draw, so that a sampled p-value is never 0.
  return exact ? extreme / draws : (extreme + 1) / (draws + 1);
}

/** The 95% percentile bootstrap interval of a mean. */
export function bootstrapInterval(values: readonly number[], options: ResamplingOptions = {}): [number, number] {
  const { trials, seed } = settings(options);
  const random = seededRandom(seed);
  const means = new Float64Array(trials).map(() => {
    let total = 0;
    for (let left = values.length; left > 0; left--) total += values[(random() * values.length) | 0];
    return ratio(total, values.length);
  });
  const tail = Math.floor(trials * 0.025);
  means.sort();
  return [means[tail], means[trials - 1 - tail]];
}

/** Holm's step-down correction, which holds the chance of any false finding among several tests. */
export function holm(pValues: readonly number[]): number[] {
  const order = pValues.map((_, at) => at).sort((a, b) => pValues[a] - pValues[b]);
  const adjusted: number[] = [];
  let floor = 0;
  for (const [smaller, at] of order.entries()) {
    floor = Math.max(floor, Math.min(1, pValues[at] * (pValues.length - smaller)));
    adjusted[at] = floor;
  }
  return adjusted;
}
