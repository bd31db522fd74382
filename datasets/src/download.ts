import { createReadStream, createWriteStream } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { DataFile, Source } from "./types.ts";

const STALL_MS = 60_000;

export interface Origins {
  /** A folder or URL that stands in for raw.githubusercontent.com. Defaults to `PARMS_MIRROR`. */
  mirror?: string;
  /** A folder or URL that stands in for huggingface.co. Defaults to `HF_ENDPOINT`. */
  hub?: string;
}

/** A failure that another try would only repeat. */
export class PermanentFailure extends Error {}

export function addressOf(source: Source, file: DataFile, origins: Origins): string {
  if (source.type !== "github" && source.type !== "huggingface")
    throw new PermanentFailure("it is installed with PARMS");
  const [origin, path] =
    source.type === "github"
      ? [origins.mirror || process.env.PARMS_MIRROR || "https://raw.githubusercontent.com", source.pin]
      : [origins.hub || process.env.HF_ENDPOINT || "https://huggingface.co", `resolve/${source.pin}`];
  const relative = `${source.name}/${path}/${file.path}`;
  if (isWeb(origin)) return `${origin.replace(/\/+$/, "")}/${encodeURI(relative)}`;
  return join(origin.startsWith("file:") ? fileURLToPath(origin) : origin, relative);
}

function isWeb(address: string): boolean {
  return /^https?:\/\//i.test(address);
}

async function open(address: string, signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  if (!isWeb(address)) return createReadStream(address);
  const response = await fetch(address, { signal });
  if (response.ok && response.body) return response.body;
  await response.body?.cancel();
  const transient = response.status >= 500 || response.status === 408 || response.status === 429;
  throw new (transient ? Error : PermanentFailure)(`${address} answered ${response.status}`);
}

/** Copies `address` to `path`, giving up when it stalls or sends more than `bytes`. */
export async function download(
  address: string,
  path: string,
  bytes: number,
  onBytes: (received: number) => void,
): Promise<void> {
  const { pipeline } = await import("node:stream/promises");
  const stall = new AbortController();
  const watchdog = setTimeout(() => stall.abort(new Error(`${address} stopped sending`)), STALL_MS);
  async function* counted(): AsyncGenerator<Uint8Array> {
    let received = 0;
    for await (const chunk of await open(address, stall.signal)) {
      watchdog.refresh();
      received += chunk.length;
      if (received > bytes) throw new Error(`${address} is larger than its ${bytes} bytes in the manifest`);
      onBytes(received);
      yield chunk;
    }
  }
  try {
    await pipeline(counted, createWriteStream(path));
  } finally {
    clearTimeout(watchdog);
  }
}
