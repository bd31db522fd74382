import type { Progress } from "@parms/engine";
import { inert } from "./output.ts";

const BAR_WIDTH = 24;
let shown = "";

/** A bar on a terminal; elsewhere, a line as each quarter is done. */
export function showProgress({ task, done, total }: Progress): void {
  const share = total > 0 ? Math.min(1, done / total) : 1;
  const filled = Math.round(share * BAR_WIDTH);
  const line = process.stderr.isTTY
    ? `\r\x1b[K${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${Math.floor(share * 100)}% ${inert(task)}`
    : `${inert(task)}: ${Math.floor(share * 4) * 25}%\n`;
  if (line === shown) return;
  shown = line;
  process.stderr.write(process.stderr.isTTY && share === 1 ? "\r\x1b[K" : line);
}
