import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openParms } from "@parms/engine";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { createProgram } from "../../program.ts";
import { expandGrid } from "./grid.ts";

const folder = mkdtempSync(join(tmpdir(), "parms-bench-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function parms(...args) {
  const result = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      result[name] += text;
      return true;
    }),
  );
  try {
    await (await createProgram(args[0])).parseAsync(args, { from: "user" });
    return { ...result, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
const json = async (...args) => JSON.parse((await parms(...args, "--json")).stdout);
const SHAKIR = ["--preset", "bps", "--edition", "en.shakir"];
const set = file("set.tsv", "q 1\tmonth of Ramazan\t2:185\nq2\tpossessors of the elephant\t105:1-2\n");

describe("run", () => {
  it("writes a run that scores against its own question set", async () => {
    const { stdout } = await parms("run", set, ...SHAKIR, "--top", "3");
    expect(stdout).toMatch(/^q_1 Q0 2:185 1 [\d.]+ bps\n/);
    expect(await json("eval", "score", set, file("a.run", stdout))).toMatchObject({ "mrr@10": 1, "recall@10": 0.75 });
  });

  it("names each bad question, answers the rest, and fails", async () => {
    const lines = [
      JSON.stringify({ id: 1, text: "a ".repeat(20_000) }),
      "{broken",
      '{"id":3,"text":""}',
      '{"id":4,"text":"elephant"}',
    ];
    const { stdout, stderr, status } = await parms("run", file("bad.jsonl", lines.join("\n")), ...SHAKIR);
    expect(stdout).toMatch(/^4 Q0 105:1 /);
    expect(stderr.match(/bad.jsonl:\d/g).sort()).toEqual(["bad.jsonl:1", "bad.jsonl:2", "bad.jsonl:3"]);
    expect(status).toBe(1);
  });

  it("ranks passages, and can leave out the question's own id", async () => {
    const passages = file("passages.tsv", "2:183-186\tFasting\n105:1-5\tThe elephant\n");
    expect((await parms("run", set, ...SHAKIR, "--passages", passages)).stdout).toContain("q2 Q0 105:1-5 1 ");
    const { stdout } = await parms("run", file("self.tsv", "2:185\tmonth of Ramazan\n"), ...SHAKIR, "--exclude-self");
    expect([stdout.trim().split("\n").length, stdout.includes("Q0 2:185 ")]).toEqual([10, false]);
  });

  it("reports a bad flag once", async () => {
    await expect(parms("run", set, "--preset", "bps", "--edition", "en.nobody")).rejects.toThrow(/en.nobody/);
  });
});

describe("eval", () => {
  it("scores spans and labels", async () => {
    const pairs = file(
      "pairs.jsonl",
      JSON.stringify({ pq_id: "p", passage: "a b c", answers: [{ text: "b c", start_char: 2 }] }),
    );
    const spans = file("spans.json", JSON.stringify({ p: [{ rank: 1, strt_token_indx: 0, end_token_indx: 2 }] }));
    expect(await json("eval", "score", pairs, spans)).toEqual({ "pap@10": 0.8 });
    const labels = await json(
      "eval",
      "score",
      file("gold", "1\tdirect\n2\trelated\n"),
      file("guess", "2\tdirect\n1\tDirect\n"),
    );
    expect(labels["macro-f1"]).toBeCloseTo(1 / 3);
  });

  it("compares run files, with the judgments first", async () => {
    const files = [
      file("gold.txt", "1 0 a 1\n2 0 a 1\n"),
      file("x", "1 Q0 a 1 1 x\n"),
      file("y", "1 Q0 a 1 1 y\n2 Q0 a 1 1 y\n"),
    ];
    const { comparisons } = await json("eval", "compare", ...files, "-m", "map");
    expect(comparisons).toMatchObject([{ baseline: "x", system: "y", difference: 0.5, wins: 1, ties: 1 }]);
    await expect(parms("eval", "score", files[1], files[0])).rejects.toThrow(/judgments come first/);
  });

  it("orders a grid so that the settings of one index are together", () => {
    const grid = expandGrid(["weight=tf,idf", "stop-words"]);
    expect(grid.map(Object.values).join(" ")).toBe("false,tf false,idf true,tf true,idf");
    expect(() => expandGrid(["weight=heavy"])).toThrow(/Choose from: tf/);
  });

  it("sweeps, best first", async () => {
    const { systems } = await json(
      "eval",
      "sweep",
      "translation=en.shakir",
      "weight=tf,idf",
      "--report",
      join(folder, "sweep"),
    );
    expect(systems.map(({ parameters }) => parameters.weight)).toEqual(["idf", "tf"]);
    expect(existsSync(join(folder, "sweep/vocabulary-level-3.tsv"))).toBe(true);
  });

  it("repeats what it can of the thesis without packs, and says how to get the rest", async () => {
    const { stdout, stderr } = await parms("eval", "thesis");
    expect(stdout).toMatch(/^Shakir +0\.03 +0\.03 /m);
    expect(stderr).toContain("parms data pull");
  });
});

describe.skipIf(!process.env.PARMS_MIRROR)("eval with packs", () => {
  it("comes close to the thesis's figures", async () => {
    vi.stubEnv("PARMS_HOME", process.env.PARMS_TEST_PACKS_HOME);
    const { systems } = await json("eval", "thesis", "--report", join(folder, "thesis"));
    const accuracy = (name) => systems.find((system) => system.name === name).means["success@10"];
    expect(Math.abs(accuracy("BPS") - 0.57)).toBeLessThan(0.035);
    expect(Math.abs(accuracy("EPS") - 0.63)).toBeLessThan(0.035);
    expect(readFileSync(join(folder, "thesis/index.html"), "utf8").match(/class="case"/g)).toHaveLength(100);
  });

  it("gives the whole passage its known pAP@10 on QRCD's training pairs", async () => {
    const [train] = openParms({ home: process.env.PARMS_TEST_PACKS_HOME }).data.paths("qqa23.qrcd");
    const pairs = readFileSync(train, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const whole = pairs.map(({ pq_id, passage }) => [
      pq_id,
      [{ strt_token_indx: 0, end_token_indx: passage.split(" ").length - 1 }],
    ]);
    const scores = await json("eval", "score", train, file("whole.json", JSON.stringify(Object.fromEntries(whole))));
    expect(scores["pap@10"]).toBeCloseTo(0.217, 3);
  });
});

describe("questions", () => {
  it("adds, converts and checks", async () => {
    const [path, converted] = [join(folder, "new.jsonl"), join(folder, "new.xml")];
    await parms("questions", "add", path, "Who is near?", "--answer", "002:186", "50:16", "--id", "q09");
    expect((await parms("questions", "add", path, "Is crab halal?", "-a", "5:96")).stdout).toContain("q10");
    await expect(parms("questions", "add", path, "who is near", "-a", "2:186")).rejects.toThrow(/repeats/);
    await expect(parms("questions", "add", path, "Why?", "-a", "1:8")).rejects.toThrow(/1:8/);
    await parms("questions", "convert", path, converted);
    await expect(parms("questions", "convert", set, converted)).rejects.toThrow(/exists/);
    expect(await json("questions", "check", converted)).toMatchObject({
      questions: 2,
      answers: 3,
      errors: 0,
      warnings: 0,
    });
  });

  it("fails a set with a bad reference, naming its line", async () => {
    const { stdout, status } = await parms("questions", "check", file("bad.csv", "id,text,gold\n1,Why?,115:1\n"));
    expect([status, stdout]).toEqual([1, expect.stringMatching(/bad.csv:2: .*115:1/)]);
  });
});
