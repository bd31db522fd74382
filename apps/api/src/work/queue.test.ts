import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { WorkQueue } from "./queue.ts";

const COUNTER = `const { parentPort } = require("node:worker_threads"); let done = 0;
parentPort.on("message", (job) => job === "stop" || job.name === "die" ? process.exit(3) : parentPort.postMessage({ json: String(++done) }));`;

function counter(options = {}) {
  const workers = [];
  const spawn = () => workers[workers.push(new Worker(COUNTER, { eval: true })) - 1];
  const queue = new WorkQueue({ spawn, capacity: 2, ...options });
  onTestFinished(() => queue.close());
  const add = (name, signal) => queue.add({ name }, signal).catch((error) => error.problem?.code ?? error.message);
  return { add, queue, workers };
}

test("jobs run in turn, and those past the capacity are refused", async () => {
  const { add } = counter();
  expect(await Promise.all([add(), add(), add(), add()])).toEqual(["1", "2", "3", "rate-limited"]);
});

test("an abandoned job is not run and holds no place", async () => {
  const { add } = counter();
  const all = [add(), add("", AbortSignal.abort()), add(), add()];
  expect(await Promise.all(all)).toEqual(["1", "unavailable", "2", "3"]);
});

test("a thread that dies fails its own job alone", async () => {
  const { add } = counter();
  expect(await Promise.all([add("die"), add()])).toEqual(["A worker thread ended with code 3.", "1"]);
});

test("an idle thread ends, and the next job starts another", async () => {
  const { add, workers } = counter({ idleMs: 1 });
  await add();
  await vi.waitFor(() => expect(workers[0].threadId).toBe(-1));
  expect(await add()).toBe("1");
});

test("closing answers every job", async () => {
  const { add, queue } = counter();
  const all = Promise.all([add(), add()]);
  await queue.close();
  expect(await all).toEqual(["unavailable", "unavailable"]);
});
