import { setTimeout as sleep } from "node:timers/promises";

/** Keeps a pause between one response and the next request. */
export class Pace {
  #delayMs: number;
  #nextAt = 0;

  constructor(delayMs: number) {
    this.#delayMs = delayMs;
  }

  get delayMs(): number {
    return this.#delayMs;
  }

  slowTo(delayMs: number): void {
    this.#delayMs = Math.max(this.#delayMs, delayMs);
    this.rest();
  }

  /** No request is to be made for this long. */
  rest(ms = this.#delayMs): void {
    this.#nextAt = Math.max(this.#nextAt, performance.now() + ms);
  }

  async wait(signal?: AbortSignal): Promise<void> {
    while (performance.now() < this.#nextAt) await sleep(this.#nextAt - performance.now(), undefined, { signal });
  }
}

/** A Retry-After header holds seconds or a date. */
export function retryAfterMs(header: string | null, now = Date.now()): number | undefined {
  if (!header) return undefined;
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
