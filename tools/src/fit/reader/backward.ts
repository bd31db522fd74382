import { type Dense, type Lstm, type LstmSteps, softsign, type Tagger, type TaggerPass } from "@parms/reader";

/** The gradient gathered for an array of weights. */
export type GradientOf = (weights: Float32Array) => Float64Array;

/** Gathers a layer's gradient, and adds the slopes in its inputs to `inputSlopes` if that is given. */
function denseBackward(
  { inputs, outputs, weights }: Dense,
  rows: Float32Array,
  slopes: Float32Array,
  gradientOf: GradientOf,
  inputSlopes?: Float32Array,
): void {
  const gradient = gradientOf(weights);
  for (let row = 0; row < slopes.length / outputs; row++) {
    const from = row * inputs;
    for (let output = 0; output < outputs; output++) {
      const slope = slopes[row * outputs + output];
      if (slope < 1e-4 && slope > -1e-4) continue;
      gradient[output] += slope;
      for (let input = 0, at = outputs + output; input < inputs; input++, at += outputs) {
        gradient[at] += slope * rows[from + input];
        if (inputSlopes) inputSlopes[from + input] += slope * weights[at];
      }
    }
  }
}

/** From the slopes in an LSTM's states, which it changes, to those in its gates' inputs. */
function lstmBackward(lstm: Lstm, steps: LstmSteps, stateSlopes: Float32Array, gradientOf: GradientOf): Float32Array {
  const { size, backwards, recurrent } = lstm;
  const { states, gates, cells } = steps;
  const [gradient, width, count] = [gradientOf(recurrent), 4 * size, states.length / size];
  const [slopes, carried] = [new Float32Array(gates.length), new Float32Array(size)];
  for (let step = count - 1; step >= 0; step--) {
    const row = backwards ? count - 1 - step : step;
    const before = (backwards ? row + 1 : row - 1) * size;
    for (let unit = 0; unit < size; unit++) {
      const at = row * width + unit;
      const squashed = softsign(cells[row * size + unit]);
      const slope = stateSlopes[row * size + unit];
      const inCell = carried[unit] + slope * gates[at + 2 * size] * (1 - Math.abs(squashed)) ** 2;
      slopes[at] = inCell * gates[at + 3 * size];
      slopes[at + size] = step > 0 ? inCell * cells[before + unit] : 0;
      slopes[at + 2 * size] = slope * squashed;
      slopes[at + 3 * size] = inCell * gates[at];
      carried[unit] = inCell * gates[at + size];
    }
    for (let gate = 0, at = row * width; gate < width; gate++, at++) {
      slopes[at] *= gate < 3 * size ? (1 - Math.abs(2 * gates[at] - 1)) ** 2 / 2 : (1 - Math.abs(gates[at])) ** 2;
      for (let unit = 0; step > 0 && unit < size; unit++) {
        gradient[unit * width + gate] += slopes[at] * states[before + unit];
        stateSlopes[before + unit] += slopes[at] * recurrent[unit * width + gate];
      }
    }
  }
  return slopes;
}

/** Gathers the gradient of a loss, given its slopes in the logits of one pass. */
export function taggerBackward(
  tagger: Tagger,
  rows: Float32Array,
  { hidden, memories }: TaggerPass,
  slopes: Float32Array,
  gradientOf: GradientOf,
): void {
  const hiddenSlopes = new Float32Array(hidden.length);
  denseBackward(tagger.output, hidden, slopes, gradientOf, hiddenSlopes);
  tagger.memories.forEach(({ lstm, output }, at) => {
    const stateSlopes = new Float32Array(memories[at].states.length);
    denseBackward(output, memories[at].states, slopes, gradientOf, stateSlopes);
    const gateSlopes = lstmBackward(lstm, memories[at], stateSlopes, gradientOf);
    denseBackward(lstm.input, hidden, gateSlopes, gradientOf, hiddenSlopes);
  });
  for (let at = 0; at < hidden.length; at++) if (hidden[at] === 0) hiddenSlopes[at] = 0;
  denseBackward(tagger.hidden, rows, hiddenSlopes, gradientOf);
}
