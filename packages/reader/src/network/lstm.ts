import { applyDense, type Dense } from "./dense.ts";

/** One direction of an LSTM. Its four gates (input, forget, output, candidate) each have `size` units. */
export interface Lstm {
  size: number;
  backwards: boolean;
  input: Dense;
  /** From the last state to the gates: `size` rows. */
  recurrent: Float32Array;
}

/** For each step, its state, and the gates and cells that fitting needs. */
export interface LstmSteps {
  states: Float32Array;
  gates: Float32Array;
  cells: Float32Array;
}

/** From -1 to 1 like tanh, at a fraction of the cost. Its slope is (1 - |y|)². */
export function softsign(x: number): number {
  return x / (1 + Math.abs(x));
}

export function applyLstm({ size, backwards, input, recurrent }: Lstm, rows: Float32Array): LstmSteps {
  const gates = applyDense(input, rows);
  const width = 4 * size;
  const count = gates.length / width;
  const [states, cells] = [new Float32Array(count * size), new Float32Array(count * size)];
  for (let step = 0; step < count; step++) {
    const row = backwards ? count - 1 - step : step;
    const before = (backwards ? row + 1 : row - 1) * size;
    const at = row * width;
    for (let gate = 0; gate < width; gate++) {
      let sum = gates[at + gate];
      if (step > 0)
        for (let unit = 0; unit < size; unit++) sum += states[before + unit] * recurrent[unit * width + gate];
      gates[at + gate] = gate < 3 * size ? (softsign(sum) + 1) / 2 : softsign(sum);
    }
    for (let unit = 0; unit < size; unit++) {
      const kept = step > 0 ? gates[at + size + unit] * cells[before + unit] : 0;
      const cell = kept + gates[at + unit] * gates[at + 3 * size + unit];
      cells[row * size + unit] = cell;
      states[row * size + unit] = gates[at + 2 * size + unit] * softsign(cell);
    }
  }
  return { states, gates, cells };
}
