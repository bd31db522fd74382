import type { Worker } from "node:worker_threads";
import { ParmsError } from "@parms/common";
import { Refusal } from "../problems.ts";
import { type Job, type Reply, STOP } from "./messages.ts";

export interface QueueOptions {
  spawn(): Worker;
  /** How many jobs may wait behind the one that runs. */
  capacity: number;
  /** After this long without work the thread ends and gives back its memory. By default it stays. */
  idleMs?: number;
  onNote?(note: string): void;
}

interface Waiting {
  job: Job;
  signal?: AbortSignal;
  resolve(json: string): void;
  reject(error: Error): void;
}

/** One worker thread, started at need, that takes jobs in turn. */
export class WorkQueue {
  readonly #options: QueueOptions;
  #waiting: Waiting[] = [];
  #running?: Waiting;
  #worker?: Worker;
  #idle?: NodeJS.Timeout;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  /** A job whose `signal` aborts before its turn is never run. */
  add(job: Job, signal?: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      this.#dropAbandoned();
      if (this.#running && this.#waiting.length >= this.#options.capacity)
        throw new Refusal("rate-limited", "Too much slow work is waiting. Try again shortly.");
      this.#waiting.push({ job, signal, resolve, reject });
      if (!this.#running) this.#next();
    });
  }

  async close(): Promise<void> {
    for (const each of [this.#running, ...this.#waiting.splice(0)])
      each?.reject(new Refusal("unavailable", "The server is shutting down."));
    this.#running = undefined;
    await this.#endWorker();
  }

  #dropAbandoned(): void {
    this.#waiting = this.#waiting.filter(({ signal, reject }) => {
      if (signal?.aborted) reject(new Refusal("unavailable", "The request was abandoned."));
      return !signal?.aborted;
    });
  }

  #next(): void {
    clearTimeout(this.#idle);
    this.#dropAbandoned();
    this.#running = this.#waiting.shift();
    if (this.#running) {
      this.#worker ??= this.#startWorker();
      this.#worker.ref();
      this.#worker.postMessage(this.#running.job);
      return;
    }
    // An idle thread must not keep the program that mounted the app alive.
    this.#worker?.unref();
    if (this.#options.idleMs) this.#idle = setTimeout(() => this.#endWorker(), this.#options.idleMs).unref();
  }

  #startWorker(): Worker {
    const worker = this.#options.spawn();
    const died = (error: Error): void => {
      if (this.#worker !== worker) return;
      this.#worker = undefined;
      this.#running?.reject(error);
      this.#next();
    };
    worker.on("error", died).on("exit", (code) => died(new Error(`A worker thread ended with code ${code}.`)));
    return worker.on("message", (reply: Reply) => {
      if (this.#worker !== worker) return;
      if ("note" in reply) return this.#options.onNote?.(reply.note);
      if ("json" in reply) this.#running?.resolve(reply.json);
      else this.#running?.reject(reply.code ? new ParmsError(reply.code, reply.failure) : new Error(reply.failure));
      this.#next();
    });
  }

  async #endWorker(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    clearTimeout(this.#idle);
    if (!worker) return;
    // The thread ends itself: terminating it inside ONNX Runtime would abort the whole process.
    worker.ref();
    worker.postMessage(STOP);
    await new Promise((resolve) => worker.once("exit", resolve));
  }
}
