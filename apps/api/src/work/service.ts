import { IndexNeeded, openParms, type Parms } from "@parms/engine";
import { OPERATIONS } from "../operations/index.ts";
import type { Context, Lane } from "../operations/operation.ts";
import { withoutServerPaths } from "../problems.ts";
import { verseListEncoder } from "./encode.ts";
import type { Job } from "./messages.ts";
import { type QueueOptions, WorkQueue } from "./queue.ts";
import { spawnWorker } from "./spawn.ts";

export interface ServiceOptions {
  /** The data folder. Defaults to `PARMS_HOME`, then to the platform's. */
  home?: string;
  /** False never uses sentence encoders, even where they are installed. */
  models?: boolean;
  /** Hears of indexes being built and of the server's own failures, never of what was asked. */
  onNote?: (note: string) => void;
}

export interface Service {
  /** Runs an operation on checked input, and gives its result as JSON. `signal` is called only for slow work. */
  run(job: Job, signal?: () => AbortSignal): Promise<string | Buffer<ArrayBuffer>>;
  /** Ends the worker threads. */
  close(): Promise<void>;
}

const LANES: Record<Lane, Pick<QueueOptions, "capacity" | "idleMs">> = {
  // Every reader of a newly started server waits here for the same index.
  indexes: { capacity: 512, idleMs: 10_000 },
  searches: { capacity: 64, idleMs: 120_000 },
  models: { capacity: 256 },
  collections: { capacity: 256 },
  lab: { capacity: 64, idleMs: 120_000 },
};

function hasEncoder({ data }: Parms): boolean {
  const isEncoder = data.list(["models"]).some(({ installed, format }) => installed && format === "encoder");
  return isEncoder || Boolean(process.env.PARMS_ENCODER);
}

/** Quick work is done on the calling thread, by an engine that refuses to build an index. The rest goes to workers. */
export function openService({ home, models = true, onNote }: ServiceOptions = {}): Service {
  const parms = openParms({ home, onNote, buildIndexes: false });
  const context: Context = { parms, models: models && hasEncoder(parms) };
  const spawn = () => spawnWorker({ home: parms.data.home, models: context.models });
  const queues = Object.fromEntries(
    Object.entries(LANES).map(([lane, limits]) => [lane, new WorkQueue({ ...limits, spawn, onNote })]),
  );
  const encode = verseListEncoder();
  const dispatch: Service["run"] = async (job, signal) => {
    const operation = OPERATIONS[job.name];
    const other = operation.handOver?.(job.input);
    if (other) return dispatch({ ...job, name: other }, signal);
    const lane = operation.lane?.(job.input, context);
    if (lane) return queues[lane].add(job, signal?.());
    try {
      const result = await operation.run(job.input, context);
      return operation.verseList ? encode(result, operation.verseList) : JSON.stringify(result);
    } catch (error) {
      if (error instanceof IndexNeeded) return queues.indexes.add(job, signal?.());
      throw error;
    }
  };
  return {
    run: (job, signal) =>
      dispatch(job, signal).catch((error) => {
        throw withoutServerPaths(error, job.input);
      }),
    async close() {
      await Promise.all(Object.values(queues).map((queue) => queue.close()));
    },
  };
}
