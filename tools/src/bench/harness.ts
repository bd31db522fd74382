import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** One measurement, beside a peer or a floor taken in the same run. */
export interface Row {
  feature: string;
  via: "library" | "CLI" | "HTTP" | "web";
  input: string;
  ms: number;
  peakMb?: number;
  beside: string;
  besideMs: number;
  /** Accuracy, or whatever else makes the comparison fair. */
  remark?: string;
}

export interface BenchOptions {
  /** Adds the inputs that take minutes. */
  full: boolean;
}

export const CLI = fileURLToPath(new URL("../../../apps/cli/dist/main.js", import.meta.url));

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of each contender. They take turns, so that a busy spell slows all alike. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = 7,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** Runs Node to its end and returns what it printed. */
export function runNode(args: readonly string[], env: NodeJS.ProcessEnv = {}): { stdout: string; stderr: string } {
  const result = spawnSync(process.execPath, args, {
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (result.status !== 0) throw new Error(`node ${args.join(" ")} failed: ${result.stderr}`);
  return result;
}

// On Linux maxRSS starts from the parent's, so the child's own is read from /proc.
const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
import { readFileSync } from "node:fs";
const own = () => Number.parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1]);
process.on("exit", () => console.error("peak", process.platform === "linux" ? own() : process.resourceUsage().maxRSS));
`)}`;

/** The peak resident memory of one run of Node, in megabytes. */
export function peakMemory(args: readonly string[], env?: NodeJS.ProcessEnv): number {
  return Number(/peak (\d+)\s*$/.exec(runNode(["--import", REPORT_PEAK, ...args], env).stderr)?.[1]) / 1024;
}
