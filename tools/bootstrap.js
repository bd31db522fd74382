// Installs and builds on a machine that has only Node and npm, and so is plain JavaScript.
// It serves three scripts of the root package: `start`, `test` and `prepare`.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const stamps = join(root, "node_modules/.cache/parms");
const GENERATED = new Set(["node_modules", "dist", ".turbo"]);
const CLI = "apps/cli/dist/main.js";
const VITEST = "node_modules/vitest/vitest.mjs";

const runner = process.env.npm_execpath ?? "";
const calledByPnpm = basename(runner).startsWith("pnpm");

/**
 * Runs the pinned pnpm. It is silent unless it fails, and then ends this process.
 * @param {string} activity
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function pnpm(activity, args) {
  const { spawnSync } = await import("node:child_process");
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // Standard output is kept for answers.
  console.error(`${activity}…`);
  // npm hands its own flags down, and these would send a nested install elsewhere or leave out the build tools.
  const { npm_config_global, npm_config_location, npm_config_omit, NODE_ENV, ...env } = process.env;
  const command = ["npx", "--yes", "--prefer-offline", packageManager, ...args];
  const { status, error, stdout, stderr } = spawnSync(command.join(" "), {
    cwd: root,
    env: { ...env, npm_config_loglevel: "warn", TURBO_TELEMETRY_DISABLED: "1" },
    // On Windows, npx is a batch file.
    shell: true,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status === 0) return;
  console.error(`${error?.message ?? stdout + stderr}\n${activity} failed: ${command.join(" ")}`);
  process.exit(1);
}

/**
 * A folder's own time counts too, since it is all that shows a deletion.
 * @param {string} path
 * @param {number} time
 * @returns {boolean}
 */
function changedSince(path, time) {
  const stats = statSync(path);
  if (stats.mtimeMs > time) return true;
  if (!stats.isDirectory()) return false;
  return readdirSync(path).some((name) => !GENERATED.has(name) && changedSince(join(path, name), time));
}

/**
 * Does a step unless its output is there and its inputs have not changed since it last succeeded.
 * @param {string} name
 * @param {{ inputs: string[], output: string }} files
 * @param {() => Promise<void>} step
 * @returns {Promise<void>}
 */
async function whenStale(name, { inputs, output }, step) {
  const stamp = join(stamps, name);
  const done = existsSync(join(root, output)) && statSync(stamp, { throwIfNoEntry: false });
  if (done && !inputs.some((input) => changedSince(join(root, input), done.mtimeMs))) return;
  await step();
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, new Date().toISOString());
}

/** @returns {Promise<void>} */
function install() {
  const args = ["install", "--frozen-lockfile", "--prefer-offline", "--config.confirm-modules-purge=false"];
  return whenStale("installed", { inputs: ["pnpm-lock.yaml"], output: VITEST }, () => pnpm("Installing", args));
}

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
function turbo(...args) {
  return pnpm("Building", ["exec", "turbo", "run", ...args, "--output-logs=errors-only"]);
}

/**
 * Brings the build up to date, then runs a program in this process, which spares a second start of Node.
 * @param {string} program
 * @param {string[]} args
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function run(program, args, folder) {
  await install();
  const inputs = ["apps", "packages", "datasets", "pnpm-lock.yaml", "tsup.base.ts"];
  await whenStale("built", { inputs, output: CLI }, () => turbo("build"));
  process.chdir(folder);
  process.argv = [process.execPath, join(root, program), ...args];
  await import(pathToFileURL(process.argv[1]).href);
}

const [task, ...args] = process.argv.slice(2);
// npm moves to the repository's root, but the user's paths are relative to where they stand.
if (task === "start") await run(CLI, args, process.env.INIT_CWD ?? process.cwd());
if (task === "test") await run(VITEST, ["run", ...args], root);
// npm prepares a package that it installs from a git URL. pnpm does so after every install, ours included.
if (task === "prepare" && !calledByPnpm) {
  await install();
  await turbo("build", "types", "--filter=@parms/cli");
}
