import { mkdtempSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { citedVerses } from "@parms/corpus";
import { describe, expect, onTestFinished, test } from "vitest";
import { IndexNeeded, openParms } from "../../index.ts";
import { versesCitedIn } from "./cited.ts";
import { mentionedNumbers } from "./mentions.ts";

const FATWAS = [
  { id: "1", question: "When does the fast begin?", answer: "At dawn.\nGod says: eat and drink [al-Baqarah 2:187]." },
  { id: "2", question: "Is there zakat on gold jewellery?", answer: "Yes, after a year. See question no. 3." },
  {
    id: "3",
    question: "What is the threshold?",
    answer: "Twenty dinars, as in (al-Tawbah 9:34) and [al-Baqarah 2:187].",
  },
  { id: "4", question: "May a traveller shorten the prayer?", answer: "Yes, though the fast has rules of its own." },
];

async function archiveOf(entries, options) {
  const home = mkdtempSync(join(tmpdir(), "parms-entries-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, "in.json"), JSON.stringify(entries));
  const parms = openParms({ home, ...options });
  await parms.archives.import("own", join(home, "in.json"));
  const refs = async (question, more) =>
    (await parms.rankCollection("own", question, more)).answers.map(({ ref }) => ref);
  return { parms, home, refs };
}

test("gives the answer whole, with the verses that it cites and the parts of its score", async () => {
  const { parms } = await archiveOf(FATWAS);
  const { confident, answers } = await parms.askCollection("OWN", "when do we begin fasting", { explain: true });
  const [{ answer, citations, explanation, score }] = answers;
  expect([confident, answer]).toEqual([true, FATWAS[0].answer]);
  expect(citations.map(({ refs, start, end }) => [refs, answer.slice(start, end)])).toEqual([
    [["2:187"], "al-Baqarah 2:187"],
  ]);
  expect(explanation.parts.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(score, 2);
  expect(await parms.askCollection("own", "printer drivers")).toMatchObject({ confident: false, answers: [] });
  expect(parms.collections()).toEqual([{ name: "own", kind: "archive", language: "en", size: 4 }]);
});

test("searches by question, by answer or both", async () => {
  const { refs } = await archiveOf(FATWAS);
  expect(await refs("fast", { by: "question" })).toEqual(["1"]);
  expect(await refs("fast", { by: "answer" })).toEqual(["4"]);
  expect(await refs("fast")).toEqual(["1", "4"]);
});

test("follows an answer's references, but never those of an excluded entry", async () => {
  const { refs } = await archiveOf(FATWAS);
  expect(await refs("zakat on gold")).toEqual(["2", "3"]);
  expect(await refs("zakat on gold", { exclude: "2" })).toEqual([]);
});

test("sees each edit at once, down to an empty archive", async () => {
  const { parms, home, refs } = await archiveOf(FATWAS);
  expect(await refs("camels")).toEqual([]);
  openParms({ home }).archives.correct("own", "3", { question: "Is there zakat on camels?" });
  expect(await refs("camels")).toEqual(["3"]);
  expect(parms.entriesCiting("2:187").entries.map(({ id }) => id)).toEqual(["1", "3"]);
  expect(parms.entriesCiting("2:187", { top: 1, offset: 1 })).toMatchObject({ total: 2, entries: [{ id: "3" }] });
  parms.archives.remove("own", ["1", "2", "3", "4"]);
  expect(await refs("camels", { vectors: "lsa" })).toEqual([]);
  expect(parms.entriesCiting("2:187").total).toBe(0);
});

test("ranks across parts, and an edit indexes only its own part again", async () => {
  const many = Array.from({ length: 8300 }, (_, id) => ({
    id,
    question: `What is the ruling on case${id}?`,
    answer: "It is allowed.",
  }));
  const { parms, home, refs } = await archiveOf(many);
  expect((await refs("case7 case8250")).slice(0, 2)).toEqual(["7", "8250"]);
  const folder = join(home, "indexes/collections/own");
  const inodes = () => readdirSync(folder).map((name) => statSync(join(folder, name)).ino);
  const before = inodes();
  parms.archives.correct("own", "8250", { answer: "Camels differ." });
  await expect(openParms({ home, buildIndexes: false }).rankCollection("own", "camels")).rejects.toThrow(IndexNeeded);
  expect(await refs("camels")).toEqual(["8250"]);
  expect(inodes().map((inode, at) => inode === before[at])).toEqual([true, false]);
});

test.each([
  ["with no half-space", "ميخواهم روزه بگيرم", "1"],
  ["with a space for one", "کتاب های کودکان", "2"],
  ["with Arabic letter forms", "كتابهاي كودكان", "2"],
])("finds Persian typed %s", async (_, question, ref) => {
  const { refs } = await archiveOf([
    { id: "1", question: "می‌خواهم در سفر روزه بگیرم، آیا درست است؟", answer: "روزهٔ مسافر صحیح نیست و باید قضا کند." },
    { id: "2", question: "آیا به کتاب‌های کودکان خمس تعلق می‌گیرد؟", answer: "اگر مورد نیاز باشد خمس ندارد." },
  ]);
  expect((await refs(question))[0]).toBe(ref);
});

test("reads each entry of a mixed archive in its own language", async () => {
  const { refs } = await archiveOf([
    ...FATWAS,
    { id: "5", question: "ما حكم صيام المسافر في رمضان؟", answer: "يجوز له الفطر." },
  ]);
  expect((await refs("الصِّيَام للمسافرين"))[0]).toBe("5");
  expect((await refs("travellers praying"))[0]).toBe("4");
});

test.each(["lsa", "cbow", "eigenwords"])("ranks with %s", async (vectors) => {
  const { parms } = await archiveOf(FATWAS);
  const { streams, answers } = await parms.rankCollection("own", "shorten the prayer", { vectors });
  expect(streams).toContain(vectors);
  expect(answers[0].ref).toBe("4");
});

test("refuses what it cannot do", async () => {
  const { parms, refs } = await archiveOf(FATWAS);
  await expect(parms.askCollection("other", "fast")).rejects.toMatchObject({ code: "not-found" });
  await expect(refs("fast", { vectors: "encoder" })).rejects.toThrow("parms data pull");
  for (const options of [{ top: 0 }, { by: "title" }, { vectors: "glove" }, { edition: "kjv" }])
    await expect(refs("fast", options)).rejects.toMatchObject({ code: "invalid-input" });
});

test("reads the numbers that an answer refers to", () => {
  expect(mentionedNumbers("See questions no. 12, 34 and (56). Muslim (78).\nراجع الفتوى رقم: (٩٠)")).toEqual([
    12, 34, 56, 90,
  ]);
});

test("passing over other numbers loses no citation", () => {
  const pieces = [
    "[al-Nisa’ 4:11-12]",
    "Muslim (1234)",
    "Verse No. 53 of Surat al-Ahzab",
    "al-Mughni, 3/21",
    "﴿قل﴾ [الإخلاص:١]",
    "(al-Baqarah 255)",
  ];
  for (const gap of [". ", `. ${"And so on. ".repeat(9)}`, `.\n${"And so on. ".repeat(30)}`]) {
    const text = pieces.join(gap);
    expect(citedVerses(text).length).toBeGreaterThan(2);
    expect(versesCitedIn(text)).toEqual(citedVerses(text));
  }
});

describe.skipIf(!process.env.PARMS_TEST_MODELS_HOME)("with an encoder", () => {
  async function withModels(entries, options) {
    const made = await archiveOf(entries, options);
    for (const name of ["models", "runtime"])
      symlinkSync(join(process.env.PARMS_TEST_MODELS_HOME, name), join(made.home, name));
    return made;
  }

  test("finds a question that shares no word, before and after an edit", async () => {
    const { parms, refs } = await withModels(FATWAS);
    expect((await refs("charity owed for necklaces and rings"))[0]).toBe("2");
    parms.archives.remove("own", ["1"]);
    parms.archives.add("own", { id: "9", question: "May I keep a dog at home?", answer: "For guarding." });
    expect((await refs("charity owed for necklaces and rings"))[0]).toBe("2");
    expect((await refs("owning a puppy"))[0]).toBe("9");
  });

  test("does not start on a large archive unasked", async () => {
    const notes = [];
    const many = Array.from({ length: 13_000 }, (_, id) => ({
      id,
      question: `${"What is the ruling on this? ".repeat(20)}case${id}`,
      answer: "Yes.",
    }));
    const { parms } = await withModels(many, { onNote: (note) => notes.push(note) });
    expect((await parms.rankCollection("own", "case5")).streams).toEqual(["question", "answer"]);
    expect(notes.join()).toContain("parms collections index own --vectors encoder");
  });
});
