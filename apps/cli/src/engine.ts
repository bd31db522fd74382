import { openParms, type Parms } from "@parms/engine";
import { note } from "./terminal/output.ts";
import { showProgress } from "./terminal/progress.ts";

/** The engine, with its progress and notes going to standard error. */
export function openEngine(): Parms {
  return openParms({ onProgress: showProgress, onNote: note });
}
