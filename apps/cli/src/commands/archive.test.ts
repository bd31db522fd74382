import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { createProgram } from "../program.ts";

let home: string;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "parms-cli-archive-"));
  vi.stubEnv("PARMS_HOME", home);
  return () => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  };
});

async function parms(...args: string[]): Promise<string> {
  const [out, err] = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  try {
    await (await createProgram(args[0])).parseAsync(args, { from: "user" });
    return out.mock.calls.map(([text]) => text).join("");
  } finally {
    out.mockRestore();
    err.mockRestore();
  }
}

it("imports, edits and exports", async () => {
  const [file, copy] = [join(home, "in.csv"), join(home, "out.jsonl")];
  writeFileSync(file, "id,Asked,answer\n1,Why?,Because \x1b[2J\n2,When?,\n");
  expect(await parms("archive", "import", "Notes", file, "--map", "question=Asked")).toBe(
    `notes: 1 added, 1 skipped. It holds 1 entry.\n  Skipped ${file}:3: the answer is empty\n`,
  );
  expect(await parms("archive", "get", "notes", "1")).toContain("Because \ufffd[2J");
  await parms("archive", "add", "notes", "--id", "2", "--question", "When?", "--answer", "Now", "--category", "Time");
  await parms("archive", "correct", "notes", "2", "--answer", "Later");
  await parms("archive", "remove", "notes", "1");
  await parms("archive", "export", "notes", copy);
  expect(JSON.parse(readFileSync(copy, "utf8"))).toEqual({
    id: "2",
    question: "When?",
    answer: "Later",
    categories: ["Time"],
  });
  await expect(parms("archive", "export", "notes", file)).rejects.toThrow("--force replaces it");
});

it("proposes a recipe and crawls with it into an archive of the file's name", async () => {
  const server = createServer(({ url }, response) => {
    response.end(`<div class="q">Question at ${url}</div><div class="a">The answer</div><a href="/next">next</a>`);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const recipe = join(home, "site.json");
  writeFileSync(
    recipe,
    await parms("crawl", url, "--question", "question at", "--answer", "the answer", "--delay", "0"),
  );
  expect(await parms("crawl", recipe, "--preview", `${url}other`)).toContain("Question at /other");
  expect(JSON.parse(await parms("crawl", recipe, "--json"))).toMatchObject({ archive: "site", added: 2, remaining: 0 });
});
