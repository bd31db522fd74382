import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { appendQuestion, checkQuestions, formatQuestions, judgmentsOf, readQuestions, splitGold } from "../index.ts";

const folder = mkdtempSync(join(tmpdir(), "parms-eval-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const xml = `<!-- Credit -->
<QuestionSet><Questions>
<Question id="01" enabled="true"><Text>Fish &amp; crab?</Text><Answers><Answer rank="1">005:096</Answer></Answers></Question>
<Question id="02" enabled="false"><Text>2.10</Text></Question>
</Questions></QuestionSet>`;

it("reads the thesis's XML and honours its flag", async () => {
  expect(await readQuestions(file("a.xml", xml))).toEqual([
    { id: "01", text: "Fish & crab?", gold: ["5:96"], line: 3 },
  ]);
  expect((await readQuestions(file("a.xml", xml), { includeDisabled: true }))[1]).toMatchObject({
    text: "2.10",
    enabled: false,
  });
});

it.each([
  ["Who is near?\n", []],
  ["1\tWho is near?\n", []],
  ["Who is near?\t2:186\n", ["2:186"]],
  ["1\tWho is near?\t2:186 50:16\n", ["2:186", "50:16"]],
  ["Question;Verses\nWho is near?;002:186, 50:16\n", ["2:186", "50:16"]],
])("reads the table %j", async (text, gold) => {
  expect(await readQuestions(file("a.txt", text))).toMatchObject([{ id: "1", text: "Who is near?", gold }]);
});

it("keeps an id with spaces whole, and spells it as a run does", () => {
  const gold = splitGold("1 Kings 2:3; John 1:1");
  expect([
    ...judgmentsOf([
      { id: "q 1", gold },
      { id: "unlabelled", gold: [] },
    ]),
  ]).toEqual([
    [
      "q_1",
      new Map([
        ["1_Kings_2:3", 1],
        ["John_1:1", 1],
      ]),
    ],
  ]);
});

it("throws at the first bad question, or hands over each and reads the rest", async () => {
  const path = file(
    "a.jsonl",
    '{"id":1,"text":" "}\n{"id":2,"text":"a"}\n{"id":2,"text":"b"}\n{"id":3,"text":"c","gold":"02:10:00"}\n',
  );
  await expect(readQuestions(path)).rejects.toThrow(/a.jsonl:1: .* no text/);
  const problems = [];
  expect(await readQuestions(path, { onProblem: ({ message }) => problems.push(message) })).toHaveLength(1);
  expect(problems).toEqual(
    [/:1: .* no text/, /:3: .* already used on line 2/, /:4: .* time/].map((pattern) => expect.stringMatching(pattern)),
  );
});

it.each(["jsonl", "json", "xml", "csv", "tsv", "xlsx"])("reads back what it wrote as %s", async (format) => {
  const text = fc.string({ unit: fc.constantFrom(..."=+@'\"<>&,;|\t\naس 1") }).map((words) => `${words}?`.trim());
  const gold = fc.subarray(["2:10", "2:255", "John 1:1", "7:85-93"]);
  const sets = fc.array(fc.record({ text, gold, topic: text, enabled: fc.constantFrom(false, undefined) }), {
    minLength: 1,
  });
  const property = fc.asyncProperty(sets, async (drafts) => {
    const questions = drafts.map((draft, at) => ({ id: `0${at}`, ...draft }));
    const read = await readQuestions(file(`p.${format}`, await formatQuestions(questions, format)), {
      includeDisabled: true,
    });
    expect(read.map(({ line: _, ...question }) => question)).toEqual(questions);
  });
  await fc.assert(property, { seed: 1, numRuns: format === "xlsx" ? 10 : 60 });
});

it("finds repeats, bad references and missing fields", () => {
  const questions = [
    { id: "1", text: "Who is near?", gold: ["2:186"], topic: "t" },
    { id: "2", text: "who is  NEAR", gold: ["9:999"], topic: "t" },
    { id: "3", text: "Why?", gold: [] },
  ];
  const checkReference = (id) => {
    if (id === "9:999") throw new Error("no such verse");
  };
  expect(checkQuestions(questions, checkReference).map(({ message }) => message)).toEqual([
    'question "2" repeats question "1"',
    'question "2" cites "9:999": no such verse',
    'question "3" has no answers',
    'question "3" has no topic',
  ]);
});

it("adds a question without losing anything that the file held", async () => {
  const add = async (path) =>
    appendQuestion(path, await readQuestions(path, { includeDisabled: true }), { id: "3", text: "New?", gold: [] });
  const [spliced, titled] = [file("b.xml", xml), file("b.csv", "My set\nid,text\n1,Old?\n")];
  expect(await add(spliced)).toBeUndefined();
  expect(readFileSync(spliced, "utf8")).toMatch(/Credit.*enabled="false".*New\?/s);
  expect(readFileSync(await add(titled), "utf8")).toContain("My set");
  expect(await readQuestions(titled)).toHaveLength(2);
});

it.each([
  "Who may inherit?\tq1\t4:11\nWhat is usury?\tq2\t2:275\n",
  "q1\tLaw\tWho may inherit?\nq2\tTrade\tWhat is usury?\n",
])("asks for a header when the second column of %j is not the questions", (content) =>
  expect(readQuestions(file("order.tsv", content))).rejects.toThrow(/order.tsv:1: no column named "text"/),
);
