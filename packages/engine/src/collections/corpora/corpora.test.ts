import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstVerseOf, placeOf, refOf, verseId } from "@parms/corpus";
import { describe, expect, onTestFinished, test } from "vitest";
import { Resources } from "../../data/resources.ts";
import { openParms } from "../../index.ts";

function opened() {
  const home = mkdtempSync(join(tmpdir(), "parms-corpora-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const file = (name, content) => {
    writeFileSync(join(home, name), content);
    return join(home, name);
  };
  return { parms: openParms({ home }), file };
}

const OLD = "Tale 1:1\tThe ark rested upon the mountains.\nTale 1:2\tAnd he sent forth a dove from him.\n";
const NEW =
  "ref,text\nTale 1:2,He let a pigeon go.\nTale 1:1,The ship came to rest on the hills.\nTale 1:3,It came back.\n";

test("finds a unit by any edition's words, in any of its languages", async () => {
  const { parms, file } = opened();
  const report = await parms.corpora.add("tales", [file("old.tsv", OLD), file("New One.csv", NEW)]);
  expect(report).toMatchObject({ size: 3, problemCounts: { missing: 1 }, problems: [{ ref: "Tale 1:3" }] });
  const [best] = (await parms.askCollection("tales", "pigeons")).answers;
  expect([best.ref, ...best.texts.map(({ text }) => text)]).toEqual([
    "Tale 1:2",
    "And he sent forth a dove from him.",
    "He let a pigeon go.",
  ]);
  await parms.corpora.add("tales", [file("arabic.tsv", "Tale 1:2\tثم أرسل الحمامة من عنده\n")]);
  expect(await parms.askCollection("tales", "حمامة", { edition: "old" })).toMatchObject({
    language: "ar",
    answers: [{ ref: "Tale 1:2", texts: [{ edition: "old" }] }],
  });
  parms.corpora.remove("tales", "new-one");
  expect((await parms.askCollection("tales", "pigeons")).answers).toEqual([]);
  parms.corpora.remove("tales");
  expect(parms.collections()).toEqual([]);
});

test("adding again is harmless, and nothing is replaced or misjoined unasked", async () => {
  const { parms, file } = opened();
  await parms.corpora.add("tales", [file("old.tsv", OLD)]);
  await parms.corpora.add("tales", [file("old.tsv", OLD)]);
  await expect(parms.corpora.add("tales", [file("old.csv", NEW)])).rejects.toThrow("--replace");
  await expect(parms.corpora.add("tales", [file("odd.tsv", "T.1.1\tThe ark\n")])).rejects.toThrow(
    "none of its references",
  );
  expect(parms.collections()).toMatchObject([{ size: 2, editions: [{ id: "old" }] }]);
  expect((await parms.corpora.add("tales", [file("old.csv", NEW)], { replace: true })).size).toBe(3);
  parms.archives.add("fatwas", { question: "Why?", answer: "Because." });
  expect(() => parms.corpora.remove("fatwas")).toThrow("is an archive");
});

describe("a translation of the Quran", () => {
  const published = (id) => [...new Resources().readVerses(id)];
  const tanzil = (verses) =>
    verses.flatMap((text, verse) => (text ? `${refOf(verse).replace(":", "|")}|${text}\n` : [])).join("");
  const shown = (parms, ref, edition) => parms.verses(ref, { editions: [edition] })[0].translations[0];

  test("is shown and searched under its translator's name, as it is now", async () => {
    const { parms, file } = opened();
    const add = (text, more) =>
      parms.corpora.add("quran", [file("mine.txt", `112|1|${text}\n115|1|No such sura\n`)], {
        title: "A. Reader",
        lang: "en",
        ...more,
      });
    expect((await add("Say: He is God, the Peerless")).problemCounts).toEqual({
      "unknown-reference": 1,
      missing: 6235,
    });
    expect(shown(parms, "112:1", "en.mine")).toMatchObject({
      translator: "A. Reader",
      text: "Say: He is God, the Peerless",
    });
    expect(parms.search("edition:en.mine peerless").total).toBe(1);
    await add("Say: He is God, the Matchless", { replace: true });
    expect(parms.search("edition:en.mine matchless").hits).toMatchObject([
      { ref: "112:1", translation: { text: "Say: He is God, the Matchless" } },
    ]);
    expect((await parms.ask("112:1", { edition: "en.mine" })).answers[0].translation.text).toContain("Matchless");
    await expect(add("x", { id: "en.sahih" })).rejects.toThrow("PARMS has an edition");
    parms.corpora.remove("quran", "en.mine");
    expect(parms.editions().some(({ id }) => id === "en.mine")).toBe(false);
  });

  test("loses the basmala before first verses, and nothing else", async () => {
    const { parms, file } = opened();
    const verses = published("quran.simple");
    const prefixed = verses.map((text, verse) =>
      placeOf(verse).aya === 1 && verse > 0 && verse !== firstVerseOf(9) ? `${verses[0]} ${text}` : text,
    );
    expect((await parms.corpora.add("quran", [file("plain.txt", tanzil(prefixed))])).problems).toEqual([]);
    for (const [sura, aya] of [
      [1, 1],
      [2, 1],
      [9, 1],
      [27, 30],
      [114, 1],
    ])
      expect(shown(parms, `${sura}:${aya}`, "ar.plain").text).toBe(verses[verseId(sura, aya)]);
  });

  test.each(["en", "xx"])("in %s never has one verse under another's number", async (lang) => {
    const { parms, file } = opened();
    const verses = published("en.arberry");
    verses.copyWithin(verseId(2, 100), verseId(2, 101), verseId(2, 131));
    const path = file("slipped.txt", `${tanzil(verses)}114|7|One too many\n`);
    const { problems } = await parms.corpora.add("quran", [path], { lang });
    expect(problems.filter(({ kind }) => kind === "misplaced").length).toBeLessThan(45);
    for (const ref of ["2:101", "2:115", "2:128", "114:2"]) expect(shown(parms, ref, `${lang}.slipped`).text).toBe("");
    expect(shown(parms, "2:90", `${lang}.slipped`).text).toBe(verses[verseId(2, 90)]);
    await parms.corpora.add("quran", [path], { lang, trustNumbers: true, replace: true });
    expect(shown(parms, "2:115", `${lang}.slipped`).text).toBe(verses[verseId(2, 115)]);
  });
});
