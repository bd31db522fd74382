import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { register } from "./read.ts";

const folder = mkdtempSync(join(tmpdir(), "parms-read-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const question = "من النبي الذي كلمه الله؟";
const passage = "ورسلا قد قصصناهم عليك من قبل . وكلم الله موسى تكليما .";

async function read(name, lines) {
  writeFileSync(join(folder, name), lines.join("\n"));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const program = new Command();
  register(program);
  await program.parseAsync(["read", join(folder, name)], { from: "user" });
  return JSON.parse(write.mock.lastCall[0]);
}

test("writes the official run, from JSON Lines or a table", async () => {
  const run = await read("pairs.jsonl", [JSON.stringify({ pq_id: "a", question, passage })]);
  expect(run.a.length).toBeGreaterThan(0);
  for (const [above, { answer, rank, strt_token_indx, end_token_indx }] of run.a.entries()) {
    expect(rank).toBe(above + 1);
    expect(passage.split(" ").slice(strt_token_indx, end_token_indx + 1)).toEqual(answer.split(" "));
  }
  expect(await read("pairs.csv", ["Passage;Question;ID", `${passage};${question};a`])).toEqual(run);
});

test("a bad pair is named by its line", async () => {
  const good = JSON.stringify({ pq_id: "a", question, passage });
  const empty = JSON.stringify({ pq_id: "b", question, passage: "" });
  await expect(read("empty.jsonl", [good, empty])).rejects.toThrow("empty.jsonl:2: The passage is empty.");
  await expect(read("twice.jsonl", [good, good])).rejects.toThrow('twice.jsonl:2: The id "a" is already used.');
});
