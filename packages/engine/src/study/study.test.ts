import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Resources } from "../data/resources.ts";
import { openParms } from "../index.ts";

const home = mkdtempSync(join(tmpdir(), "parms-study-"));
const parms = openParms({ home });
const refs = (verses) => verses.map(({ ref }) => ref);

afterAll(() => rmSync(home, { recursive: true }));

test("all verses are shown as published, with their translator", () => {
  const verses = parms.verses("1-114");
  const resources = new Resources({ home });
  expect(verses.map(({ arabic }) => arabic)).toEqual(resources.readVerses("quran.hafs"));
  expect(verses.map(({ translation }) => translation.text)).toEqual(resources.readVerses("en.sahih"));
  expect(verses[0].translation.translator).toBe("Saheeh International");
});

test("context stays within the sura, and overlaps appear once", () => {
  const verses = parms.verses("2:1, 2:3", { context: 1 });
  expect(verses.map(({ ref, context }) => `${ref}${context ? "*" : ""}`)).toEqual(["2:1", "2:2*", "2:3", "2:4*"]);
});

test("editions stand side by side, and a language leaves out the contested ones", () => {
  const editions = (names) => parms.verses("1:2", { editions: names })[0].translations.map(({ edition }) => edition);
  expect(editions(["ur.jalandhry", "EN.Shakir", "en.shakir"])).toEqual(["ur.jalandhry", "en.shakir"]);
  expect(editions([])).toEqual([]);
  expect(editions(["en"])).toHaveLength(16);
  expect(editions(["en"])).not.toContain("en.khalifa");
});

test("a list of bare names is a list of suras", () => {
  expect(parms.verses("Falaq, Nas")).toHaveLength(11);
});

test("the basmala stands apart from a first verse, except in sura 1, and sura 9 has none", () => {
  const [first] = parms.sura(1).verses;
  expect([1, "Ikhlas", 9].map((sura) => parms.sura(sura).basmala)).toEqual([undefined, first.arabic, undefined]);
  expect(refs(parms.sura("112").verses)).toEqual(["112:1", "112:2", "112:3", "112:4"]);
});

test("commentary is attributed, and a damaged cache of it is rebuilt", () => {
  const passages = parms.commentary("Ayat al-Kursi");
  expect(passages.map(({ id, covers }) => `${id} ${covers}`)).toEqual(["ar.jalalayn 2:255", "ar.muyassar 2:255"]);
  expect(passages[0].credit).toBe("al-Mahalli and al-Suyuti");
  const folder = join(home, "indexes", "commentary");
  for (const file of readdirSync(folder)) writeFileSync(join(folder, file), "junk");
  expect(openParms({ home }).commentary("2:255")).toEqual(passages);
});

test("related verses come from similarity alone in the base tier", () => {
  const { related, streams } = parms.related("2:173", { top: 5 });
  expect(streams).not.toContain("qursim");
  expect(refs(related)).toContain("16:115");
  expect(refs(related)).not.toContain("2:173");
  expect(parms.related("2:173", { top: 2, offset: 3 }).related).toEqual(related.slice(3));
});

test.each([
  [() => parms.verses("nonsense"), "is not a reference"],
  [() => parms.verses(""), "is not a reference"],
  [() => parms.verses("2:300"), "has 286 verses"],
  [() => parms.verses("2:1", { editions: ["xx"] }), "No edition is called"],
  [() => parms.verses("2:1", { editions: ["en", "tr", "fa"] }), "At most 30 editions"],
  [() => parms.verses("2:1", { editions: ["en.khalifa"] }), "parms data pull en.khalifa"],
  [() => parms.verses("2:1", { context: -1 }), "whole number"],
  [() => parms.sura("aaa"), "No sura is called"],
  [() => parms.related("2:1-2"), "names 2 verses"],
  [() => parms.commentary("2:1", ["question-index"]), "No commentary is called"],
  [() => parms.commentary("2:1", ["en.ibnkathir"]), "parms data pull tafsir.en.ibnkathir"],
  [() => parms.words("2:1"), "parms data pull qac."],
  [() => parms.pronouns("2:1"), "parms data pull qurana."],
  [() => parms.topics(), "parms data pull topics.qul"],
])("refusal %# names its cause", (call, cause) => expect(call).toThrow(cause));
