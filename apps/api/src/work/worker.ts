import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { messageOf, ParmsError } from "@parms/common";
import { openParms } from "@parms/engine";
import { OPERATIONS } from "../operations/index.ts";
import { type Job, type Reply, STOP, type WorkerSettings } from "./messages.ts";

const port = parentPort as MessagePort;
const send = (reply: Reply): void => port.postMessage(reply);
const { home, models } = workerData as WorkerSettings;
const parms = openParms({
  home,
  onNote: (note) => send({ note }),
  onProgress: ({ task, done }) => done === 0 && send({ note: `${task}.` }),
});
const context = { parms, models };

port.on("message", async (job: Job | typeof STOP) => {
  if (job === STOP) process.exit();
  try {
    send({ json: JSON.stringify(await OPERATIONS[job.name].run(job.input, context)) });
  } catch (error) {
    send({ failure: messageOf(error), code: error instanceof ParmsError ? error.code : undefined });
  }
});
