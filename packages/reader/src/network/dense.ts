/** A fully connected layer. Its weights are a row of biases, then a row for each input. */
export interface Dense {
  inputs: number;
  outputs: number;
  weights: Float32Array;
}

/** Applies a layer to each row. */
export function applyDense({ inputs, outputs, weights }: Dense, rows: Float32Array): Float32Array {
  const count = rows.length / inputs;
  const result = new Float32Array(count * outputs);
  for (let row = 0; row < count; row++) {
    const from = row * inputs;
    let output = 0;
    // Four sums at a time, because this loop is most of a reader's work.
    for (; output + 3 < outputs; output += 4) {
      let a = weights[output];
      let b = weights[output + 1];
      let c = weights[output + 2];
      let d = weights[output + 3];
      for (let input = 0, at = outputs + output; input < inputs; input++, at += outputs) {
        const value = rows[from + input];
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
      }
      const to = row * outputs + output;
      result[to] = a;
      result[to + 1] = b;
      result[to + 2] = c;
      result[to + 3] = d;
    }
    for (; output < outputs; output++) {
      let sum = weights[output];
      for (let input = 0; input < inputs; input++) sum += rows[from + input] * weights[(input + 1) * outputs + output];
      result[row * outputs + output] = sum;
    }
  }
  return result;
}
