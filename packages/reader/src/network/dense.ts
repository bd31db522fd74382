/** A fully connected layer. Its weights are a row of biases, then a row for each input. */
export interface Dense {
  inputs: number;
  outputs: number;
  weights: Float32Array;
}

/** Applies a layer to each row. This is most of a reader's work, so zeros are skipped and four sums run at once. */
export function applyDense({ inputs, outputs, weights }: Dense, rows: Float32Array): Float32Array {
  const count = rows.length / inputs;
  const result = new Float32Array(count * outputs);
  const values = new Float64Array(inputs);
  const offsets = new Int32Array(inputs);
  for (let row = 0; row < count; row++) {
    let used = 0;
    for (let input = 0, from = row * inputs; input < inputs; input++) {
      const value = rows[from + input];
      values[used] = value;
      offsets[used] = (input + 1) * outputs;
      used += Number(value !== 0);
    }
    const to = row * outputs;
    let output = 0;
    for (; output + 3 < outputs; output += 4) {
      let a = weights[output];
      let b = weights[output + 1];
      let c = weights[output + 2];
      let d = weights[output + 3];
      for (let each = 0; each < used; each++) {
        const value = values[each];
        const at = offsets[each] + output;
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
      }
      result[to + output] = a;
      result[to + output + 1] = b;
      result[to + output + 2] = c;
      result[to + output + 3] = d;
    }
    for (; output < outputs; output++) {
      let sum = weights[output];
      for (let each = 0; each < used; each++) sum += values[each] * weights[offsets[each] + output];
      result[to + output] = sum;
    }
  }
  return result;
}
