import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { outsideEnvironment, pnpm, project, run } from "./shell.ts";
import { type Manifest, manifestOf, packageFolders, ROOT } from "./workspace.ts";

export interface Tarball extends Manifest {
  path: string;
}

/** Packs every package as a maintainer would by hand, with nothing built beforehand. */
export function packAll(clone: string, destination: string): Tarball[] {
  pnpm(clone, "install", "--frozen-lockfile", "--prefer-offline");
  return packageFolders(clone).map((folder) => {
    const path = join(destination, `${basename(folder)}.tgz`);
    pnpm(join(clone, folder), "pack", "--out", path);
    return { ...manifestOf(folder, clone), path };
  });
}

export async function lint({ name, path }: Tarball): Promise<void> {
  const tarball = new Uint8Array(readFileSync(path)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
  assert(messages.length === 0, `${name}: ${messages.map((message) => formatMessage(message, pkg)).join("\n")}`);
}

/** Checks TypeScript files with the declarations of all that they import, as Node resolves them. */
export function typecheck(folder: string, files: string[]): void {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023"];
  const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
  run(folder, [process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, ...types, ...files]);
}

/**
 * Gives each package a project that depends on it alone. Nothing is hoisted,
 * so a dependency that a package forgot to declare is not found.
 */
export function checkLibraries(folder: string, tarballs: Tarball[]): void {
  const overrides = Object.fromEntries(tarballs.map(({ name, path }) => [name, `file:${path}`]));
  project(folder, { "package.json": {}, "pnpm-workspace.yaml": { packages: ["*"], hoist: false, overrides } });
  const programs = tarballs.flatMap(({ name, exports = {} }) => {
    const entries = Object.keys(exports).filter((entry) => exports[entry].types);
    const program = entries.map((entry, at) => `export * as entry${at} from "${name}${entry.slice(1)}";`).join("\n");
    const own = project(join(folder, basename(name)), {
      "package.json": { type: "module", dependencies: { [name]: overrides[name] } },
      "use.ts": program,
      "use.js": program,
    });
    return entries.length > 0 ? own : [];
  });
  pnpm(folder, "install", "--prefer-offline", "--no-frozen-lockfile", "--ignore-scripts");
  for (const own of programs) run(own, [process.execPath, "use.js"]);
  typecheck(
    folder,
    programs.map((own) => join(own, "use.ts")),
  );
  assert(existsSync(join(folder, "web/node_modules/@parms/web/dist/index.html")), "@parms/web has no page");
  // Only real work shows that the engine finds its data, and the API its worker thread.
  const serve = `import { startServer } from "@parms/api";
    const server = await startServer({ port: 0 });
    console.log(await (await fetch(server.url + "/v1/ask?q=breastfeeding")).text());
    await server.close();`;
  const env = outsideEnvironment({ PARMS_HOME: join(folder, "home") });
  assert.match(run(join(folder, "api"), [process.execPath, "--input-type=module", "-e", serve], env), /"2:233"/);
}
