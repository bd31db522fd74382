/** Series of a number for each word of a passage. They share one buffer, since making each its own is slow. */
export class Columns {
  readonly #count: number;
  #free = new Float32Array(0);

  constructor(count: number) {
    this.#count = count;
  }

  /** Zeros. */
  blank(): Float32Array {
    if (this.#free.length === 0) this.#free = new Float32Array(128 * this.#count);
    const values = this.#free.subarray(0, this.#count);
    this.#free = this.#free.subarray(this.#count);
    return values;
  }

  of(valueAt: (word: number) => number): Float32Array {
    const values = this.blank();
    for (let word = 0; word < values.length; word++) values[word] = valueAt(word);
    return values;
  }

  /** The fading trace of the values before each word (`step` 1) or after it (-1). */
  trace(values: Float32Array, step: 1 | -1): Float32Array {
    const traced = this.blank();
    for (let at = step > 0 ? 1 : values.length - 2; at >= 0 && at < values.length; at += step)
      traced[at] = Math.max(values[at - step], 0.8 * traced[at - step]);
    return traced;
  }

  /** The root of the sum of squares over each word's group. A group is a run of equal numbers. */
  pooled(values: Float32Array, groups: Int32Array): Float32Array {
    const pooled = this.blank();
    for (let first = 0, end = 0; first < values.length; ) {
      let squares = 0;
      for (; end < values.length && groups[end] === groups[first]; end++) squares += values[end] * values[end];
      while (first < end) pooled[first++] = Math.sqrt(squares);
    }
    return pooled;
  }

  /** The square of each value's share of the highest, or of `least` where all are low. */
  relative(values: Float32Array, least: number): Float32Array {
    const best = Math.max(least, highest(values));
    const shares = this.blank();
    for (let at = 0; at < values.length; at++) shares[at] = (values[at] * values[at]) / (best * best);
    return shares;
  }

  /** The log of the number of words before (`step` 1) or after (-1) each in its group. */
  depth(groups: Int32Array, step: 1 | -1): Float32Array {
    const depths = this.blank();
    for (let at = step > 0 ? 1 : depths.length - 2, run = 0; at >= 0 && at < depths.length; at += step) {
      run = groups[at] === groups[at - step] ? run + 1 : 0;
      depths[at] = Math.log1p(run) / 3;
    }
    return depths;
  }
}

export function highest(values: Float32Array): number {
  let best = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > best) best = values[at];
  return best;
}
