import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { manifestOf, packageFolders, ROOT } from "./workspace.ts";

/** Libraries that are compiled into the command. Every other one must be installed beside it. */
const BUNDLED = [
  "@hono/node-server",
  "@hono/zod-openapi",
  "@huggingface/tokenizers",
  "@modelcontextprotocol/sdk",
  "env-paths",
  "fflate",
  "hono",
  "p-retry",
  "porter2",
  "protobufjs",
  "quran-meta",
];

const cli = manifestOf("apps/cli");

test("the command depends on what its packages depend on, at the same versions", () => {
  const needed = packageFolders()
    .filter((folder) => folder !== "apps/cli")
    .flatMap((folder) => Object.entries(manifestOf(folder).dependencies ?? {}))
    .filter(([name]) => !name.startsWith("@parms/") && !BUNDLED.includes(name));
  const listed = (entries) => new Set(entries.map((entry) => entry.join("@")));
  expect(listed(Object.entries(cli.dependencies))).toEqual(listed(needed));
});

test("the built command requires no library that it counts on having bundled", () => {
  const dist = join(ROOT, "apps/cli/dist");
  const required = readdirSync(dist)
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [
      ...readFileSync(join(dist, file), "utf8").matchAll(/equire\d*(?:\(import\.meta\.url\))?\("(.+?)"/g),
    ])
    .map(([, request]) => request.match(/^(@[^/]+\/)?[^/]*/)[0]);
  expect(required).toContain("libsql");
  expect(required.filter((name) => BUNDLED.includes(name))).toEqual([]);
});

test("the root package, which a git URL installs, is the command's twin", () => {
  const { version, dependencies } = manifestOf(".");
  expect({ version, dependencies }).toEqual({ version: cli.version, dependencies: cli.dependencies });
});

test("the lock file names no registry", () => {
  expect(readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8")).not.toMatch(/tarball:|registry\./);
});
