import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, type OnProgress, ParmsError, temporaryPath } from "@parms/common";
import { addressOf, download, type Origins, PermanentFailure } from "./download.ts";
import { tierOf } from "./manifest.ts";
import type { DataStore } from "./store.ts";
import type { DataFile, Dataset } from "./types.ts";
import { faultOf } from "./verify.ts";

export interface PullOptions extends Origins {
  onProgress?: OnProgress;
  /** The wait before the first retry; it doubles each time. */
  retryDelayMs?: number;
}

const RETRIES = 3;
const ABANDONED_AFTER_MS = 600_000;

/** Fetches the files that are missing or damaged, and returns how many. Sound files are left alone. */
export async function pullDataset(store: DataStore, dataset: Dataset, options: PullOptions = {}): Promise<number> {
  if (tierOf(dataset) === "base") return 0;
  const { default: retry } = await import("p-retry");
  const total = dataset.files.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  let fetched = 0;
  for (const file of dataset.files) {
    const path = store.pathOf(dataset, file);
    if (await faultOf(path, file)) {
      const report = (received: number) => options.onProgress?.({ task: dataset.id, done: done + received, total });
      await retry(() => fetchFile(addressOf(dataset.source, file, options), path, file, report), {
        retries: RETRIES,
        minTimeout: options.retryDelayMs ?? 500,
        // A system call that failed is a fault of the disk or the mirror folder, not of the network.
        shouldRetry: (error) => !(error instanceof PermanentFailure || "syscall" in error),
      }).catch((error) => {
        const reason = error.cause ? `${error.message} (${messageOf(error.cause)})` : error.message;
        throw new ParmsError("unavailable", `Could not pull ${dataset.id}: ${reason}`, { cause: error });
      });
      fetched++;
    }
    done += file.bytes;
  }
  return fetched;
}

async function fetchFile(address: string, path: string, file: DataFile, report: (n: number) => void): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  removeAbandonedParts(path);
  const temporary = temporaryPath(path);
  try {
    await download(address, temporary, file.bytes, report);
    const fault = await faultOf(temporary, file);
    if (fault) throw new Error(fault);
    renameSync(temporary, path);
  } catch (error) {
    // fetch reports network faults as TypeErrors, which p-retry would take for bugs.
    throw error instanceof TypeError ? new Error(`${address}: ${error.message}`, { cause: error.cause }) : error;
  } finally {
    rmSync(temporary, { force: true });
  }
}

function removeAbandonedParts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (!name.startsWith(basename(path)) || !name.endsWith(".part")) continue;
    const part = join(dirname(path), name);
    const written = statSync(part, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > ABANDONED_AFTER_MS) rmSync(part, { force: true });
  }
}
