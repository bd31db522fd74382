import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTable } from "@parms/tables";
import { afterAll, beforeAll, expect, it } from "vitest";
import { changeChart, lineChart, resultsTable, successBitmap } from "../charts/index.ts";
import { evaluate, judgmentsOf, runSystem, writeReport } from "../index.ts";

const folder = mkdtempSync(join(tmpdir(), "parms-report-"));
const read = (name) => readFileSync(join(folder, name), "utf8");
const markup = "<img src=x onerror=alert(1)>";
const questions = [
  { id: markup, text: `=1+1 ${markup}`, gold: ["2:10"], topic: "Faith:Belief", type: markup },
  { id: "2", text: "Who?", gold: ["1:1", markup], topic: "faith" },
];

beforeAll(async () => {
  const judgments = judgmentsOf(questions);
  const systems = [];
  for (const [name, refs] of [
    ["=a_b|50%", ["1:1", "2:10"]],
    [markup, [markup]],
  ]) {
    const named = await runSystem(
      { name, rank: () => ({ answers: refs.map((ref) => ({ ref })), terms: [{ term: markup }] }) },
      questions,
    );
    systems.push({ ...named, evaluation: evaluate(judgments, named.run, ["mrr@10"]) });
  }
  const tables = [resultsTable(systems.map(({ name, evaluation }) => ({ name, ...evaluation })))];
  const vocabulary = [
    { term: "a", document: "2:10", count: 2 },
    { term: "a", document: "2:9", count: 1 },
  ];
  await writeReport(
    folder,
    { title: markup, summary: markup, judgments, questions, systems, tables, cutoff: 10 },
    vocabulary,
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

it("writes a page that needs nothing else and holds users' markup as text", () => {
  const page = read("index.html");
  expect(page).not.toMatch(/<img|<script|<link|NaN|undefined/);
  expect(page).toContain("=1+1 &lt;img src=x");
  expect(page).toContain("<td>2 of 2</td><td>1:1 &nbsp;<mark>2:10</mark>");
  expect(page.match(/<svg/g)).toHaveLength(5);
});

it("keeps a question that starts with = as text in the workbook", async () => {
  const rows = readTable(join(folder, "report.xlsx"), {
    sheet: "Questions",
    columns: { question: [], right: ["right answers"] },
  });
  expect((await rows.next()).value.values).toEqual({ question: questions[0].text, right: "2:10" });
});

it("writes each table as CSV, Markdown and LaTeX", () => {
  expect(read("results.csv")).toContain("'=a_b|50%,0.75\n");
  expect(read("tables.md")).toContain("| =a\\_b\\|50% | **0.750** |");
  expect(read("tables.tex")).toContain("=a\\_b\\textbar{}50\\% & \\textbf{0.750} \\\\");
  expect(read("success-at-10-by-topic.csv")).toContain("Faith,2,1,0.5\n");
  expect(read("recall-by-rank.csv")).toContain(`2,${1 / 3},0\n`);
});

it("dumps the vocabulary by document and by term", () => {
  expect(read("vocabulary-level-2.tsv")).toContain("2:9\t1\ta\t1\n2:10\t1\ta\t2\n");
  expect(read("vocabulary-level-3.tsv")).toContain("a\t2\t2:10\t2\n");
});

it("counts successes and changes at the cut-off, and draws scores that are all 0", () => {
  const ranks = (...list) => list.map((rank, id) => ({ id: String(id), rank }));
  expect(successBitmap(ranks(1, 10, 11, undefined))).toContain("2 answered, 2 missed");
  expect(changeChart(ranks(1, 2, 11, null), ranks(3, 12, 1, 2))).toContain("2 gained, 1 lost, 1 kept, 0 still missed");
  expect(lineChart({ xTitle: "x", yTitle: "y", steps: ["1"], series: [{ name: "a", values: [0] }] })).not.toContain(
    "NaN",
  );
});
