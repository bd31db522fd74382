// Packs and installs the last commit outside the checkout, and uses what arrives. It needs git and the npm registry.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkInstalled, install } from "./installed.ts";
import { checkLibraries, lint, packAll } from "./libraries.ts";
import { run } from "./shell.ts";
import { ROOT } from "./workspace.ts";

async function step<Result>(title: string, work: () => Result | Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await work();
  console.log(`✓ ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
  return result;
}

const scratch = mkdtempSync(join(tmpdir(), "parms-release-"));
const clone = join(scratch, "clone");
try {
  run(scratch, ["git", "clone", "--quiet", ROOT, clone]);
  const tarballs = await step("Pack every package", () => packAll(clone, scratch));
  await step("publint", () => Promise.all(tarballs.map(lint)));
  const fromGit = await step("Install from a git URL", () =>
    install(join(scratch, "git"), `git+${pathToFileURL(clone)}`),
  );
  // From here on, whatever still points into the clone is broken.
  rmSync(clone, { recursive: true });
  await step("Ask, serve and import from the git install", () => checkInstalled(fromGit, "parms"));
  await step("Ask, serve and import from the command's tarball", () =>
    checkInstalled(install(join(scratch, "tarball"), join(scratch, "cli.tgz")), "@parms/cli"),
  );
  await step("Import each package with its types", () => checkLibraries(join(scratch, "libraries"), tarballs));
} finally {
  if (process.argv.includes("--keep")) console.log(`Kept ${scratch}`);
  else rmSync(scratch, { recursive: true, force: true });
}
