/** A linear model with one layer of rectified units beside it, as plain numbers that can be committed. */
export interface Network {
  inputs: number;
  /** Rows of a bias and a weight for each input: the linear model, then each unit. */
  weights: number[];
  /** The factor on each unit. */
  units: number[];
}

/** The network's output for the `inputs` features that start at `offset`. */
export function evaluate({ inputs, weights, units }: Network, features: Float32Array, offset = 0): number {
  let output = 0;
  for (let unit = -1, at = 0; unit < units.length; unit++) {
    let sum = weights[at++];
    for (let input = 0; input < inputs; input++) sum += weights[at++] * features[offset + input];
    if (unit < 0) output = sum;
    else if (sum > 0) output += units[unit] * sum;
  }
  return output;
}

/** From log-odds to a chance. */
export function logistic(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}
