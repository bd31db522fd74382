import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { evaluate, formatQrels, formatRanking, readQrels, readRun } from "../index.ts";

const folder = mkdtempSync(join(tmpdir(), "parms-eval-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const lines = (nested, format) =>
  Object.entries(nested).flatMap(([id, each]) => Object.entries(each).map((entry) => format(id, ...entry)));
const judgments = { a: { d1: 2, d2: 0, d3: 1, d7: 3 }, b: { d4: 1, d10: 1 }, c: { d1: 0 } };
const scores = { a: { d1: 1.5, d2: 1.5, d3: 0.2, d5: 2, d6: -1 }, b: { d10: 3, d9: 3, d4: 3, d2: 4 }, c: { d1: 1 } };
const qrels = lines(judgments, (id, document, grade) => `${id} 0 ${document} ${grade}`).join("\n");
const run = lines(scores, (id, document, score) => `${id} Q0 ${document} 1 ${score} t`).join("\n");
const fromPytrecEval = {
  map: 0.23148148148148148,
  mrr: 0.2222222222222222,
  ndcg: 0.2903622171430483,
  "precision@5": 0.26666666666666666,
  "recall@3": 0.27777777777777773,
  "ndcg@3": 0.1721918640455644,
  "map@3": 0.0925925925925926,
  "success@3": 0.6666666666666666,
};

it.each([
  ["plain text", "", (text) => text],
  ["Windows text", "", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n").replaceAll(" ", "\t")}`],
  ["a spreadsheet's text", "", (text) => `# made by hand\n${text.replaceAll(" ", ";").replaceAll(".", ",")}`],
  ["JSON", ".json", (text) => JSON.stringify(text === qrels ? judgments : scores)],
])("agrees with pytrec_eval on ties, grades and empty judgments, from %s", async (_, extension, save) => {
  const inputs = [await readQrels(file(`q${extension}`, save(qrels))), await readRun(file(`r${extension}`, save(run)))];
  const { means } = evaluate(...inputs, Object.keys(fromPytrecEval));
  for (const [name, value] of Object.entries(fromPytrecEval)) expect(means[name], name).toBeCloseTo(value, 12);
});

it("reads BEIR's qrels and writes TREC's", async () => {
  const read = await readQrels(file("q.tsv", "query-id\tcorpus-id\tscore\nq1\tJohn 1:1\t2\n"));
  expect(formatQrels(read)).toBe("q1 0 John_1:1 2\n");
});

it.each([
  [readRun, "a Q0 d1 1 2 t\na Q0 d2 2 1\n", /bad:2: expected/],
  [readRun, "a Q0 d1 1 2 t\n\na Q0 d2 2 1.2.3 t\n", /bad:3: the score/],
  [readRun, "a Q0 d1 1 2 t\nb Q0 d1 1 2 t\na Q0 d1 2 1 t\n", /bad:3: "d1" is listed twice/],
  [readRun, "a\tQ0\t02:10:00\t1\t2\tt\n", /bad:1: .* time/],
  [readQrels, "a 0 d1\n", /bad:1: expected/],
  [readQrels, "a 0 d1 1\na 0 d2 yes\n", /bad:2: the grade/],
  [readQrels, "a 0 d1 1\na 0 d1 0\n", /bad:2: .* another grade/],
])("names the line of a fault (%#)", (read, text, message) => expect(read(file("bad", text))).rejects.toThrow(message));

it("writes scores that keep any order, even in single precision and with the lines reversed", async () => {
  const score = fc.oneof(fc.constantFrom(0, 1, 1e6, -3, Number.NaN), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  const property = fc.asyncProperty(fc.array(score, { minLength: 1, maxLength: 40 }), async (values) => {
    const answers = values.map((value, at) => ({ ref: `آية ${at}`, score: value }));
    const written = formatRanking("q 1", answers, "t").trim().split("\n");
    const printed = written.map((line) => Math.fround(Number(line.split(" ")[4])));
    expect(printed.every((value, at) => at === 0 || value < printed[at - 1])).toBe(true);
    const read = await readRun(file("p", written.toReversed().join("\n")));
    expect(read.get("q_1")).toEqual(values.map((_, at) => `آية_${at}`));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it("reads interleaved questions across the pieces of a large file", async () => {
  const text = Array.from({ length: 90_000 }, (_, at) => `q${at % 3} Q0 d${at} 1 ${-at} t\r\n`).join("");
  const read = await readRun(file("large", text));
  expect(read.get("q1")).toEqual(Array.from({ length: 30_000 }, (_, at) => `d${3 * at + 1}`));
  await expect(readRun(file("large", `${text}oops`))).rejects.toThrow(/large:90001:/);
});
