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

it("runs questions against an archive, without the entries that they are", async () => {
  const [entries, questions] = [join(home, "in.csv"), join(home, "questions.tsv")];
  writeFileSync(
    entries,
    "id,question,answer\nf 1,Is gold taxed?,Yes [al-Tawbah 9:34]\n2,Is old gold jewellery taxed?,No \x1b[2J\n",
  );
  writeFileSync(questions, "f 1\tIs gold taxed?\n2\tjewellery\n");
  await parms("archive", "import", "notes", entries);
  const run = async (...flags: string[]): Promise<string[]> =>
    (await parms("run", questions, "--collection", "notes", ...flags)).match(/^\S+ Q0 \S+/gm) ?? [];
  expect(await run()).toEqual(["f_1 Q0 2", "2 Q0 2"]);
  expect(await run("--exclude-self")).toEqual(["f_1 Q0 2"]);
  expect(await run("--no-exclude-self")).toEqual(["f_1 Q0 f_1", "f_1 Q0 2", "2 Q0 2"]);
  expect(await parms("ask", "gold", "--collection", "notes")).toMatch(/Cites: 9:34.*No \ufffd\[2J/s);
  expect(await parms("archive", "citing", "9:34")).toContain("notes f 1");
  await expect(parms("ask", "gold", "--collection", "notes", "--preset", "bps")).rejects.toThrow("--preset");
  await expect(parms("ask", "gold", "--by", "answer")).rejects.toThrow("needs --collection");
});

it("adds a corpus, says what does not line up, and answers from it", async () => {
  const [first, second] = [join(home, "first.tsv"), join(home, "second.tsv")];
  writeFileSync(first, "Tale 1\tThe ark rested.\nTale 2\tA dove flew.\n");
  writeFileSync(second, "Tale 2\tA pigeon flew.\n");
  expect(await parms("corpus", "add", "tales", first, second)).toContain(`1 row missing:\n  ${second}: Tale 1`);
  expect(await parms("ask", "pigeon", "--collection", "tales")).toContain("A dove flew. — first");
  expect(JSON.parse(await parms("collections", "--json"))).toMatchObject([{ name: "tales", size: 2 }]);
});

it("labels the answers in a table and in XML that is not well-formed", async () => {
  const [question, direct, other] = [
    "Does an inhaler break the fast?",
    "An inhaler does not break the fast.",
    "Gold & silver are taxed.",
  ];
  const [table, xml] = [join(home, "pairs.tsv"), join(home, "pairs.xml")];
  writeFileSync(table, `qid\tquestion\tanswer\n7\t${question}\t${direct}\n7\t${question}\t${other}\n`);
  const answers = `<Answer CID = "1" CGOLD = "?">${direct}</Answer><Answer CID = "2"><QURAN>${other}</Answer>`;
  writeFileSync(xml, `<root><Question QID = "7" QCATEGORY = "a > b"><QBody>${question}</QBody>${answers}</Question>`);
  for (const file of [table, xml]) expect(await parms("archive", "label", file)).toBe("7-1\tdirect\n7-2\tirrelevant\n");
});
