import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { alignEditions } from "./align.ts";
import { readEditionFile } from "./read.ts";

const folder = mkdtempSync(join(tmpdir(), "parms-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(name, content) {
  writeFileSync(join(folder, name), content);
  return (await readEditionFile(join(folder, name))).rows.map(({ ref, text }) => [ref, text]);
}

const fileOf = (path, rows) => ({ path, rows: rows.map(([ref, text], before) => ({ ref, text, line: before + 1 })) });

test.each([
  ["plain.tsv", '2:9\t"Go," he said\n2:10\tSalt & bread\n'],
  ["headed.csv", 'Reference,Text\r\n2:9,"""Go,"" he said"\r\n\r\n2:10,Salt & bread\r\n'],
  ["columns.csv", 'id;Surah;Ayah;Translation\n16;2;9;"""Go,"" he said"\n17;2;10;Salt & bread\n'],
  ["lines.jsonl", '{"ref":"2:9","text":"\\"Go,\\" he said"}\n{"ref":"2:10","text":"Salt & bread"}\n'],
  ["swapped.tsv", '"Go," he said\t2:9\nSalt & bread\t2:10\n'],
  ["counted.tsv", 'id\tverse\ttext\n1\t2:9\t"Go," he said\n2\t2:10\tSalt & bread\n'],
  ["floats.txt", '2.0|9.0|"Go," he said\n2.0|10.0|Salt & bread\n'],
  ["tanzil.txt", '2|9|"Go," he said\n2|10|Salt & bread\n\n# A notice\n#-----\n'],
  ["serial.txt", '16|2|9|"Go," he said\n17|2|10|Salt & bread\n'],
  [
    "tanzil.xml",
    '<?xml version="1.0"?>\n<!-- # ---- -->\n<quran><sura index="2"><aya index="9" text="&quot;Go,&quot; he said" bismillah="x"/><aya index="10" text="Salt &amp; bread"/></sura></quran>',
  ],
])("reads %s", async (name, content) => {
  expect(await read(name, content)).toEqual([
    ["2:9", '"Go," he said'],
    ["2:10", "Salt & bread"],
  ]);
});

test("joins a book, a chapter and a verse", async () => {
  expect(await read("book.tsv", "1 John\t2\t3\tHereby we know\n")).toEqual([["1 John 2:3", "Hereby we know"]]);
});

test.each([
  ["times.csv", "ref,text\n2:1,a\n02:10:00,b\n", /times\.csv:3: .*spreadsheet/],
  ["open.xml", '<quran>\n<sura index="1">\n</quran>', /open\.xml:3/],
  ["other.xml", "<bible/>", /not Tanzil's XML/],
  ["bare.txt", "In the name of God\nPraise be to God\n", /bare\.txt/],
])("refuses %s", (name, content, message) => expect(read(name, content)).rejects.toThrow(message));

test("reports what does not line up, and keeps neither of two texts under one reference", () => {
  const { units, problems } = alignEditions([
    fileOf("a", [
      ["Gen 1:1", "a1"],
      ["Gen 1:3", "a3"],
      ["Gen 1:3", "a4"],
      ["", "stray"],
    ]),
    fileOf("b", [
      ["gen_01.1", "b1"],
      ["Gen 1:2", "b2"],
      ["Gen 1:3", "b3"],
    ]),
    fileOf("c", [
      ["Gen 1:1", ""],
      ["Gen 1:2", "c2"],
      ["Gen 1:3", "c3"],
      ["Tob 1:1", "c4"],
    ]),
  ]);
  expect(units).toEqual([
    ["Gen 1:1", "a1", "b1", ""],
    ["Gen 1:2", "", "b2", "c2"],
    ["Gen 1:3", "", "b3", "c3"],
    ["Tob 1:1", "", "", "c4"],
  ]);
  expect(problems.map(({ kind, file, ref }) => `${kind} ${file} ${ref}`)).toEqual([
    "repeated a Gen 1:3",
    "no-reference a ",
    "empty c Gen 1:1",
    "missing a Gen 1:2",
    "unmatched c Tob 1:1",
  ]);
});

test("every text stays under its own reference, whatever the gaps and the order", () => {
  const numbers = fc.uniqueArray(fc.nat(30));
  const property = fc.property(fc.array(numbers, { minLength: 1, maxLength: 4 }), (editions) => {
    const { units } = alignEditions(
      editions.map((own, at) =>
        fileOf(
          `${at}`,
          own.map((n) => [`1:${n}`, `${at}/1:${n}`]),
        ),
      ),
    );
    expect(units).toHaveLength(new Set(editions.flat()).size);
    for (const [ref, ...texts] of units)
      expect(texts).toEqual(editions.map((own, at) => (own.includes(Number(ref.slice(2))) ? `${at}/${ref}` : "")));
  });
  fc.assert(property, { seed: 1 });
});
