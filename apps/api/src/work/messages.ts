import type { ErrorCode } from "@parms/common";
import type { Name } from "../paths.ts";

export interface WorkerSettings {
  home: string;
  models: boolean;
}

export interface Job {
  name: Name;
  input: Record<string, unknown>;
}

/** Sent in place of a job, it ends the thread. */
export const STOP = "stop";

/** A result crosses as JSON text, which is cheaper to copy than its objects and is what gets sent on. */
export type Reply = { json: string } | { failure: string; code?: ErrorCode } | { note: string };
