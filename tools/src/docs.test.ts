import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import { afterAll, describe, expect, test } from "vitest";
import { readPage } from "./docs/page.ts";
import { outsideEnvironment, project } from "./release/shell.ts";
import { manifestOf, packageFolders, ROOT } from "./release/workspace.ts";

const pages = [".", "docs", ...packageFolders()].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => ({ path: join(folder, name), ...readPage(join(ROOT, folder, name)) })),
);

const scratch = mkdtempSync(join(tmpdir(), "parms-docs-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A project in which every built package is installed, with an empty data folder and nothing to download from. */
function readersProject() {
  const folder = project(mkdtempSync(join(scratch, "page-")), {
    "package.json": { type: "module", scripts: { start: "parms" } },
  });
  const link = (target, path) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(target, join(folder, path));
  };
  for (const each of [".", ...packageFolders()]) link(join(ROOT, each), `node_modules/${manifestOf(each).name}`);
  link(join(ROOT, "apps/cli/dist/main.js"), "node_modules/.bin/parms");
  // The pages share only the indexes, which are a cache and slow to build.
  link(project(join(scratch, "indexes"), {}), "home/indexes");
  const nowhere = project(join(scratch, "empty"), {});
  const env = outsideEnvironment({
    PATH: [join(folder, "node_modules/.bin"), process.env.PATH].join(delimiter),
    PARMS_HOME: join(folder, "home"),
    PARMS_MIRROR: nowhere,
    HF_ENDPOINT: nowhere,
  });
  return { cwd: folder, env };
}

function commandFor({ language, code }, folder) {
  if (language === "sh") return ["bash", ["-euo", "pipefail", "-c", code]];
  const compilerOptions = { target: "ES2023", module: "ESNext" };
  writeFileSync(join(folder, "example.js"), ts.transpileModule(code, { compilerOptions }).outputText);
  return [process.execPath, ["example.js"]];
}

describe("the examples run", () => {
  test.for(pages.filter(({ examples }) => examples.length > 0))("$path", async ({ examples }, { signal }) => {
    const options = { ...readersProject(), signal, maxBuffer: 2 ** 26 };
    for (const example of examples) {
      const running = promisify(execFile)(...commandFor(example, options.cwd), options);
      running.child.stdin.end();
      const failure = await running.then(
        () => undefined,
        (error) => `${example.code}\n\n${error.stderr || error.message}`,
      );
      expect(failure).toBeUndefined();
    }
  });
});

describe("the links resolve", () => {
  test.for(pages.filter(({ links }) => links.length > 0))("$path", ({ path, links }) => {
    const broken = links.filter((link) => {
      const [file, anchor] = decodeURI(link).split("#");
      const target = join(ROOT, file ? join(dirname(path), file) : path);
      if (!existsSync(target)) return true;
      return anchor !== undefined && target.endsWith(".md") && !readPage(target).anchors.includes(anchor);
    });
    expect(broken).toEqual([]);
  });
});
