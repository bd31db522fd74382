// Runs `npm start` and `npm test` on a machine that has only Node and npm, and so is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const GENERATED = new Set(["node_modules", "dist", ".turbo"]);

/**
 * Ends this process if the command fails. Set-up talks on standard error, which keeps standard output for answers.
 * @param {string[]} args
 * @param {{ setUp?: boolean, cwd?: string }} [options]
 * @returns {void}
 */
function node(args, { setUp = false, cwd = root } = {}) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync(process.execPath, args, { cwd, env, stdio: setUp ? ["ignore", 2, 2] : "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @returns {void}
 */
function pnpm(...args) {
  const npm = process.env.npm_execpath ?? "";
  const viaNpm = npm.includes("pnpm") ? [] : ["exec", "--yes", "--", packageManager];
  node([npm, ...viaNpm, ...args], { setUp: true });
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const inside = readdirSync(path).filter((name) => !GENERATED.has(name));
  return Math.max(0, ...inside.map((name) => lastChange(join(path, name))));
}

/**
 * Does a step unless it has been done since its inputs last changed.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} step
 * @returns {void}
 */
function whenStale(stamp, inputs, step) {
  const path = join(root, stamp);
  if (existsSync(path) && inputs.every((input) => lastChange(join(root, input)) <= lastChange(path))) return;
  step();
  writeFileSync(path, "");
}

whenStale("node_modules/.installed", ["pnpm-lock.yaml"], () => {
  pnpm("install", "--frozen-lockfile", "--config.confirm-modules-purge=false");
});
whenStale("apps/cli/dist/.built", ["apps", "packages", "datasets", "pnpm-lock.yaml"], () => {
  pnpm("exec", "turbo", "run", "build", "--output-logs=errors-only");
});

const [task, ...args] = process.argv.slice(2);
// npm moves to the repository's root, but the user's paths are relative to where they stand.
if (task === "start") node([join(root, "apps/cli/dist/main.js"), ...args], { cwd: process.env.INIT_CWD });
if (task === "test") node([join(root, "node_modules/vitest/vitest.mjs"), "run", ...args]);
