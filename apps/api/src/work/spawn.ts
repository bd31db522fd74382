import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { WorkerSettings } from "./messages.ts";

/** Every build that holds this package puts the worker beside its other chunks, as worker.js. */
export function spawnWorker(workerData: WorkerSettings): Worker {
  // The parent's flags, such as --input-type, may not suit a worker.
  if (!import.meta.url.endsWith(".ts"))
    return new Worker(new URL("./worker.js", import.meta.url), { workerData, execArgv: [] });
  // Run from source, a thread inherits no TypeScript loader.
  const loader = createRequire(import.meta.url).resolve("tsx/esm/api");
  const entry = new URL("./worker.ts", import.meta.url).href;
  // Under test this is a global, and both threads need it to accept each other's indexes.
  const hash = JSON.stringify(Reflect.get(globalThis, "PARMS_SOURCE_HASH"));
  const start = `globalThis.PARMS_SOURCE_HASH = ${hash};
    require(${JSON.stringify(loader)}).register(); import(${JSON.stringify(entry)});`;
  return new Worker(start, { workerData, eval: true, execArgv: ["--conditions=@parms/source"] });
}
