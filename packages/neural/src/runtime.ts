import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { messageOf, ParmsError, temporaryPath } from "@parms/common";

export type Runtime = typeof import("onnxruntime-common");

const NAME = "onnxruntime-node";
const VERSION = "1.30.0";

const ownFolder = (home: string): string => join(home, "runtime", `${NAME}-${VERSION}`);

/** The working directory is never searched: it may hold anybody's code. */
function locate(home?: string): string | undefined {
  const installed = home ? [join(ownFolder(home), "node_modules", NAME)] : [];
  for (const request of [...installed, NAME]) {
    try {
      return createRequire(import.meta.url).resolve(request);
    } catch {}
  }
  return undefined;
}

/** Whether ONNX Runtime is in the data folder or in the project that depends on this package. */
export function hasRuntime(home?: string): boolean {
  return locate(home) !== undefined;
}

export function loadRuntime(home?: string): Runtime {
  const entry = locate(home);
  if (!entry) throw new ParmsError("missing-data", "Models need ONNX Runtime. Run: parms data pull runtime");
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return createRequire(import.meta.url)(entry);
  } catch (error) {
    const reason = messageOf(error).split("\n")[0];
    throw new ParmsError("unavailable", `ONNX Runtime at ${entry} does not load: ${reason}`, { cause: error });
  }
}

/** Installs ONNX Runtime into the data folder with the user's npm. Returns false if it was at hand already. */
export async function installRuntime(home: string): Promise<boolean> {
  if (hasRuntime(home)) return false;
  const folder = ownFolder(home);
  const temporary = temporaryPath(folder);
  try {
    mkdirSync(temporary, { recursive: true });
    writeFileSync(join(temporary, "package.json"), JSON.stringify({ dependencies: { [NAME]: VERSION } }));
    await npmInstall(temporary);
    removeOtherSystems(join(temporary, "node_modules", NAME, "bin", "napi-v6"));
    if (!hasRuntime(home)) {
      rmSync(folder, { recursive: true, force: true });
      renameSync(temporary, folder);
    }
    return true;
  } catch (error) {
    throw new ParmsError("unavailable", `Could not install ${NAME} with npm: ${messageOf(error)}`, { cause: error });
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

async function npmInstall(folder: string): Promise<void> {
  const { execFile } = await import("node:child_process");
  // The package's install script only downloads CUDA libraries.
  const flags = ["--prefix=.", "--global=false", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  await new Promise<void>((resolve, reject) => {
    execFile("npm", ["install", ...flags], { cwd: folder, shell: process.platform === "win32" }, (error, _, stderr) => {
      if (!error) resolve();
      else if (error.code === "ENOENT") reject(new Error("npm is not on PATH"));
      else reject(new Error(stderr.replaceAll("npm error ", "").trim().split("\n", 4).join("; ") || error.message));
    });
  });
}

/** The package holds binaries for every system, most of its 288 MB. */
function removeOtherSystems(binaries: string): void {
  for (const system of readdirSync(binaries))
    if (system !== process.platform) rmSync(join(binaries, system), { recursive: true });
}
