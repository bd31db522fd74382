/** Adam over a plain array of parameters, which it changes in place. */
export class Adam {
  readonly gradient: Float64Array;
  readonly #parameters: number[];
  readonly #mean: Float64Array;
  readonly #square: Float64Array;
  #steps = 0;

  constructor(parameters: number[]) {
    this.#parameters = parameters;
    this.gradient = new Float64Array(parameters.length);
    this.#mean = new Float64Array(parameters.length);
    this.#square = new Float64Array(parameters.length);
  }

  /** Takes a step down the gradient gathered so far, with `decay` pulling towards 0, and clears it. */
  step(rate: number, decay = 0): void {
    this.#steps++;
    const scale = (rate * Math.sqrt(1 - 0.99 ** this.#steps)) / (1 - 0.9 ** this.#steps);
    this.gradient.forEach((own, at) => {
      const slope = own + decay * this.#parameters[at];
      this.#mean[at] += 0.1 * (slope - this.#mean[at]);
      this.#square[at] += 0.01 * (slope * slope - this.#square[at]);
      this.#parameters[at] -= (scale * this.#mean[at]) / (Math.sqrt(this.#square[at]) + 1e-8);
    });
    this.gradient.fill(0);
  }
}
