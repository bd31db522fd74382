import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { correctEntry, removeEntries } from "../store/edit.ts";
import { collectionNames } from "../store/location.ts";
import { scratch } from "../testing/scratch.ts";
import { EXPORT_FORMATS, exportPieces } from "./export.ts";
import { importFile } from "./import.ts";

const ROWS = [
  { id: 1, question: "May I travel?", answer: "Yes.", category: "Travel", url: "https://example.org/1" },
  { id: 2, question: "May I  travel?", answer: "<p>Yes.</p>", category: "Fasting" },
  { id: 3, title: "=Zakat", answer: '- "One" part,\nin forty;\tyearly' },
];

describe("importFile", () => {
  it("merges duplicates, whose ids still work, and changes nothing the second time", async () => {
    const { open, file } = scratch();
    const path = file("f.jsonl", ROWS);
    expect(await importFile(open, path)).toMatchObject({ added: 2, merged: 1, entries: 2 });
    expect(open().get("2")).toMatchObject({ id: "1", categories: ["Travel", "Fasting"], source: ROWS[0].url });
    const revision = open().revision();
    expect(await importFile(open, path)).toMatchObject({ added: 0, updated: 0, unchanged: 2, merged: 1 });
    expect(open().revision()).toBe(revision);
  });

  it("reports each row that it skips or alters", async () => {
    const { open, file } = scratch();
    const path = file(
      "f.jsonl",
      '{"q":"A?","a":"B","link":"javascript:x","audio":1}\n{"q":"C?","a":"<p> </p>"}\n{broken\n',
    );
    const { skips, warnings, ignoredColumns } = await importFile(open, path);
    expect(skips).toContainEqual({ place: `${path}:2`, reason: "the answer is empty" });
    expect(skips).toContainEqual({ place: `${path}:3`, reason: expect.stringContaining("not valid JSON") });
    expect([warnings[0].reason, ignoredColumns]).toEqual([expect.stringContaining("not a web address"), ["audio"]]);
  });

  it("undoes no correction or removal, unless told to overwrite", async () => {
    const { open, file } = scratch();
    await importFile(open, file("f.jsonl", ROWS));
    correctEntry(open(), "1", { answer: "Only by day." });
    removeEntries(open(), ["3"]);
    expect(await importFile(open, file("f.jsonl", ROWS))).toMatchObject({ added: 0, updated: 0, entries: 1 });
    expect(await importFile(open, file("f.jsonl", [{ ...ROWS[0], answer: "No." }]))).toMatchObject({ skipped: 1 });
    expect(open().get("1")?.answer).toBe("Only by day.");
    await importFile(open, file("f.jsonl", ROWS), { overwrite: true });
    expect([open().get("1")?.answer, open().size()]).toEqual(["Yes.", 2]);
  });

  it("takes a revised file's answer, but keeps both when another file reuses an id", async () => {
    const { open, file } = scratch();
    const row = (answer: string) => [{ id: 1, question: "Q", answer }];
    await importFile(open, file("first.jsonl", row("Old")));
    expect(await importFile(open, file("first.jsonl", row("New")))).toMatchObject({ updated: 1 });
    const { warnings } = await importFile(open, file("second.jsonl", row("Another scholar's")));
    expect(warnings[0].reason).toContain('this one is "1-2"');
    expect([...open().entries()].map(({ answer }) => answer)).toEqual(["New", "Another scholar's"]);
  });

  it("keeps two answers that one file gives under one id", async () => {
    const { open, file } = scratch();
    const path = file("f.csv", "id,question,answer\n1,Q,A\n1,Q,B\n");
    await importFile(open, path);
    expect(await importFile(open, path)).toMatchObject({ unchanged: 2, entries: 2 });
  });

  it.each([
    ["رقم;السؤال;الجواب\n5;Q;A\n", undefined],
    ["شناسه,پرسش,پاسخ\n5.0,Q,A\n", undefined],
    ["key,asked,said\n5,Q,A\n", { id: "key", question: "asked", answer: "said" }],
    ["5,Why?,Always.\n", { id: 1, question: 2, answer: 3 }],
  ])("finds the columns of %j", async (text, columns) => {
    const { open, file } = scratch();
    await importFile(open, file("f.csv", text), { columns });
    expect(open().get("5")?.answer).toMatch(/^A/);
  });

  it("makes no archive from a file that it cannot use", async () => {
    const { home, open, file } = scratch();
    await expect(importFile(open, file("f.csv", "question,x\nWhy,So\n"))).rejects.toThrow('no column named "answer"');
    await expect(importFile(open, file("f.csv", "question,answer\nQ,\n"))).rejects.toThrow(
      "f.csv:2: the answer is empty",
    );
    expect(collectionNames(home)).toEqual([]);
  });

  it.skipIf(!process.env.PARMS_SAMPLES).each([
    ["islamqa.en.jsonl", { added: 5448, merged: 4, skipped: 0 }],
    ["binbaz.ar.json", { added: 1473, merged: 309, skipped: 1 }],
  ])("reads %s", async (name, counts) => {
    const path = join(process.env.PARMS_SAMPLES ?? "", "archives", name);
    expect(await importFile(scratch().open, path)).toMatchObject(counts);
  });
});

it.each(EXPORT_FORMATS)("reads back its own %s", async (format) => {
  const [from, to] = [scratch(), scratch()];
  await importFile(from.open, from.file("f.jsonl", ROWS));
  const path = join(from.home, `out.${format}`);
  await writeFile(path, exportPieces(from.open(), format));
  await importFile(to.open, path);
  expect([...to.open().entries()]).toEqual([...from.open().entries()]);
});
