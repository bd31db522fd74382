import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf } from "./workspace.ts";

/** The environment of a user who has never seen the checkout: neither our variables nor the flags that npm hands down. */
export function outsideEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^(PARMS_|NODE_(PATH|OPTIONS|ENV)$|npm_)/.test(name));
  return { ...Object.fromEntries(kept), NO_COLOR: "1", ...extra };
}

/** Returns what the command printed, or throws with all of its output. */
export function run(cwd: string, [command, ...args]: string[], env = outsideEnvironment()): string {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return stdout;
  throw new Error(`${[command, ...args].join(" ")} failed in ${cwd}\n${error?.message ?? stdout + stderr}`);
}

export function pnpm(cwd: string, ...args: string[]): string {
  return run(cwd, ["npx", "--yes", "--prefer-offline", `${manifestOf(".").packageManager}`, ...args]);
}

/** A new folder that holds these files. An object is written as JSON. */
export function project(folder: string, files: Record<string, string | object>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  return folder;
}
