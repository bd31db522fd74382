import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import excel from "exceljs";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { formatDelimited, formatWorkbook, readTable, spreadsheetTimeAdvice, unguarded } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "parms-tables-"));
afterAll(() => rmSync(folder, { recursive: true }));
const base = { columns: { id: ["number"], text: ["question"] }, required: ["text"], positional: ["id", "text"] };

async function read(name, content, options = {}) {
  writeFileSync(join(folder, name), content);
  const rows = [];
  for await (const row of readTable(join(folder, name), { ...base, ...options })) rows.push(row);
  return rows;
}
const pairs = async (...args) => (await read(...args)).map(({ values }) => [values.id, values.text]);
const expected = [
  ["1", "Who, and why?"],
  ["2", "ما هو؟"],
];

describe("readTable", () => {
  it.each([
    ["a.csv", 'id,text\n1,"Who, and why?"\n2,ما هو؟\n'],
    ["a.csv", '\ufeffMy questions;\r\n;\r\n QUESTION ;Number\r\nWho, and why?;1\r\n\r\n"ما هو؟";2'],
    ["a.csv", 'id, text\r1, "Who, and why?"\rid, text\r2, ما هو؟'],
    ["a.txt", "1|Who, and why?\n2|ما هو؟\n"],
    ["a.tsv", "A title\n\n1\tWho, and why?\n2\tما هو؟\n"],
    ["a.jsonl", '{"id":1,"Text":"Who, and why?"}\n\n{"question":"ما هو؟","id":"2"}'],
    ["a.json", '[\n{"id":1,"text":"Who, and why?"},\n{"id":2,"text":"ما هو؟"}]'],
    ["a.json", '{\n"rows": [{"id":1,"text":"Who, and why?"},{"id":2,"text":"ما هو؟"}]}'],
    ["a.json", '[[1,"Who, and why?"],[2,"ما هو؟"]]'],
  ])("reads %s: %j", async (name, content) => expect(await pairs(name, content)).toEqual(expected));

  it("keeps a line break in the middle column of tab text", async () => {
    expect(await pairs("a.tsv", 'id\ttext\tnote\n1\t"Go,\nand return."\tx\n')).toEqual([["1", "Go,\nand return."]]);
  });

  it("keeps bare quotes in tab and pipe text", async () => {
    expect(await pairs("a.tsv", '1\t"Go,\n2\tand return."\n')).toEqual([
      ["1", '"Go,'],
      ["2", 'and return."'],
    ]);
    expect(await pairs("a.txt", '1|"Go," he said\n# end', { comment: "#" })).toEqual([["1", '"Go," he said']]);
  });

  it("tells a title from a first row with an empty cell", async () => {
    expect(await pairs("a.tsv", "Title\n1:1\t\n1:2\tb\n1:3\tc\n1:4\td\n")).toHaveLength(4);
  });

  it("does not split a list of sentences at their commas", async () => {
    const rows = await read("a.txt", "Who, then?\nWhy, then?\n", { positional: ["text"] });
    expect(rows.map((row) => row.values.text)).toEqual(["Who, then?", "Why, then?"]);
  });

  it("maps columns by name or number, and keeps the others", async () => {
    const [row] = await read("a.csv", "Body,text,Key\nx,y,z\n", { mapping: { text: "body", id: 3 } });
    expect(row).toMatchObject({ line: 2, values: { id: "z", text: "x" }, others: new Map([["text", "y"]]) });
  });

  it.each([
    ["a.csv", 'id,text\n1,"a\nb"\n2,c,d\n', /a.csv:4: 3 cells/],
    ["a.csv", 'id,text\n1,a\n2,"b\n3,c\n', /a.csv:3: a double quote/],
    ["a.csv", "id,body\n1,a\n", /a.csv:1: no column named "text"/],
    ["a.jsonl", '{"text":"a"}\n{"text":\n', /a.jsonl:2: not valid JSON/],
    ["a.json", '[{"text":"a"},\n{"text":"b"}', /not closed/],
    ["a.csv", Buffer.from("id,text\n1,caf\xe9", "latin1"), /not UTF-8/],
    ["a.xlsx", "id,text", /not a readable xlsx/],
  ])("names the fault in %s: %j", (name, content, message) => expect(read(name, content)).rejects.toThrow(message));

  it("refuses input past its limits", async () => {
    await expect(read("a.tsv", "1\ta\n2\tb\n", { maxRows: 1 })).rejects.toMatchObject({ code: "too-large" });
    await expect(read("a.tsv", "1\ta\n2\tb\n", { maxBytes: 4 })).rejects.toMatchObject({ code: "too-large" });
  });

  it("reads back any text that was written, in every text format", async () => {
    const unit = fc.constantFrom(..."ab\"',;|\n=-{}[]\\ م");
    const texts = fc.array(
      fc.string({ unit }).map((text) => `${text.trim()}.`),
      { minLength: 1 },
    );
    const property = fc.asyncProperty(texts, async (list) => {
      const rows = [["id", "text"], ...list.map((text, id) => [id, text])];
      for (const separator of [",", "\t"]) {
        const found = await read("p.txt", formatDelimited(rows, separator));
        expect(found.map((row) => unguarded(row.values.text))).toEqual(list);
      }
      const found = await read(
        "p.json",
        JSON.stringify(
          list.map((text) => ({ text })),
          null,
          1,
        ),
      );
      expect(found.map((row) => [row.line, row.values.text])).toEqual(list.map((text, at) => [2 + 3 * at, text]));
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("reads a JSON list across the pieces of a large file", async () => {
    const list = Array.from({ length: 4000 }, (_, id) => ({ id: String(id), text: `"سؤال" \\ ${id}]` }));
    expect((await read("a.json", JSON.stringify(list))).map((row) => row.values)).toEqual(list);
  });
});

describe("spreadsheets", () => {
  it("keeps formulas and references as text, and finds the sheet with the columns", async () => {
    const rows = [["Title"], [], ["id", "text"], ["2:10", "=1+1"]];
    const bytes = await formatWorkbook([
      { name: "Notes", rows: [["Read me"]] },
      { name: "Data", rows },
    ]);
    expect(await read("a.xlsx", bytes)).toMatchObject([{ line: 4, values: { id: "2:10", text: "=1+1" } }]);
    expect(formatDelimited([["=1+1", "-1", -0.5]])).toBe("'=1+1,-1,-0.5\n");
  });

  it("shows a time as a time, so that it is refused as a reference", async () => {
    const workbook = new excel.Workbook();
    workbook
      .addWorksheet("s")
      .addRow([(26 * 60 + 10) / 1440, "a"])
      .getCell(1).numFmt = "[h]:mm:ss";
    const [[id]] = await pairs("t.xlsx", Buffer.from(await workbook.xlsx.writeBuffer()));
    expect(spreadsheetTimeAdvice(id)).toMatch(/"26:10:00"/);
    expect(spreadsheetTimeAdvice("0.260416667")).toMatch(/time/);
    expect(spreadsheetTimeAdvice("2:10")).toBeUndefined();
  });
});
