import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { verseId } from "@parms/corpus";
import { splitPassage } from "@parms/reader";
import fc from "fast-check";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { writeTinyModel } from "../../../neural/src/tiny-model.fixture.ts";
import { Resources } from "../data/resources.ts";
import { FUSIONS, openParms } from "../index.ts";
import { answeringSpans } from "./answering.ts";
import { placePassage } from "./features/placed.ts";
import { arabicWords } from "./lore/gather.ts";
import { glossesOf } from "./lore/glosses.ts";
import { knowledge } from "./lore/lore.ts";
import { statementsOf } from "./statements.ts";

const resources = new Resources();
const parms = openParms();
const verse = (edition, sura, aya) => resources.readVerses(edition)[verseId(sura, aya)];
const passage = (edition, sura, ayas) => ayas.map((aya) => verse(edition, sura, aya)).join(" . ");

describe("read", () => {
  const question = "لماذا تفقد سليمان الطير وبماذا توعد الهدهد؟";

  test.each(["quran.simple", "quran.vowelled", "quran.hafs"])("finds the answering verse in %s", async (edition) => {
    const text = passage(edition, 27, [17, 18, 19, 20, 21, 22]);
    const { spans, readers } = await parms.read(question, text);
    expect(readers).toEqual(["builtin"]);
    expect(spans[0].start).toBeGreaterThanOrEqual(text.indexOf(verse(edition, 27, 20)));
    for (const span of spans) expect(text.slice(span.start, span.end)).toBe(span.text);
    const { places } = placePassage(knowledge(resources), splitPassage(text));
    expect(places.filter((place) => place >= 0).length / places.length).toBeGreaterThan(0.9);
  });

  test("reads Arabic from outside the Quran", async () => {
    const text = "خرج التاجر صباحا إلى السوق. واشترى ثلاثة أكياس من القمح. ثم عاد إلى بيته قبل الغروب ونام.";
    expect((await parms.read("ماذا اشترى من القمح؟", text)).spans[0].text).toContain("أكياس");
  });

  test("gives nothing for a passage on another subject", async () => {
    const { spans } = await parms.read("أين تقع مدينة القيروان؟", passage("quran.simple", 2, [226, 227]));
    expect(spans).toEqual([]);
  });

  test("each fusion and each reader gives its own scores", async () => {
    const choices = [
      ...FUSIONS.map((fusion) => ({ fusion })),
      { readers: ["builtin.mlp"] },
      { readers: ["builtin.lstm"] },
    ];
    const text = passage("quran.simple", 27, [20, 21]);
    const results = await Promise.all(choices.map((options) => parms.read(question, text, options)));
    expect(new Set(results.map(({ spans }) => spans[0].score)).size).toBe(choices.length);
  });

  test("any Arabic gives finite scores", async () => {
    const word = fc.constantFrom("من ", "الله ", "ظظظ ", "و ", ". ", "٣ ", "ـ ", "مُوسَىٰ ", "x ");
    const text = fc.array(word, { maxLength: 30 }).map((words) => `${words.join("")}${"ظ".repeat(31)}`);
    const property = fc.asyncProperty(text, text, async (asked, read) => {
      for (const { score } of (await parms.read(asked, read)).spans) expect(score >= 0 && score <= 1).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("bad input is named", async () => {
    await expect(parms.read(question, "")).rejects.toThrow("The passage is empty.");
    await expect(parms.read(" ", "نص")).rejects.toThrow("The question is empty.");
    await expect(parms.read(question, "نص ".repeat(40_000))).rejects.toMatchObject({ code: "too-large" });
    await expect(parms.read("Who?", "نص")).rejects.toThrow("both the question and the passage in Arabic");
    await expect(parms.read("Who?", "Noah did.")).rejects.toThrow("Run: parms data pull model.reader");
  });

  test.skipIf(!process.env.PARMS_MIRROR)("with packs, most of dev's best spans touch an answer", async () => {
    const packs = openParms({ home: process.env.PARMS_TEST_PACKS_HOME });
    const path = packs.data.paths("qqa23.qrcd").find((each) => each.includes("_dev_"));
    const pairs = readFileSync(path, "utf8").trim().split("\n").map(JSON.parse);
    let touched = 0;
    for (const { question, passage, answers } of pairs) {
      const [best] = (await packs.read(question, passage)).spans;
      touched += answers.some(({ text, start_char: at }) => best?.start < at + text.length && best.end > at);
    }
    expect(touched / pairs.length).toBeGreaterThan(0.55);
  });
});

describe.skipIf(!process.env.PARMS_TEST_MODELS_HOME)("a model as reader", () => {
  const folder = mkdtempSync(join(tmpdir(), "parms-model-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  afterEach(() => vi.unstubAllEnvs());
  const { read } = openParms({ home: process.env.PARMS_TEST_MODELS_HOME });

  test("PARMS_READER reads a passage of many windows", async () => {
    vi.stubEnv("PARMS_READER", writeTinyModel(folder));
    const text = `${"the rain . ".repeat(50)}built by Noah .`;
    expect((await read("Who?", text)).spans[0]).toMatchObject({ text: "Noah", firstToken: 152, lastToken: 152 });
  });

  test("it can be fused with the built-in one", async () => {
    const readers = ["builtin", writeTinyModel(folder)];
    const { spans } = await read("من صنع السفينة؟", "صنع السفينة Noah قبل الطوفان", { readers, fusion: "mlp" });
    expect(spans[0].text).toBe("Noah");
  });
});

test("a commentary's words go to the words that they explain", () => {
  const glosses = glossesOf(arabicWords("كتب عليكم الصيام"), arabicWords("فرض عليكم الصيام رمضان"));
  expect(glosses.map((words) => words.map(({ folded }) => folded))).toEqual([["فرض"], [], ["رمضان"]]);
});

describe("marks for ask", () => {
  const cut = (text, language) => statementsOf(text, language).map(({ start, end }) => text.slice(start, end));

  test("a statement keeps its condition, its exception and its reply", () => {
    expect(cut('Eat, if you can. But not this. They ask you why. Say, "So." He knows.', "en")).toEqual([
      "Eat, if you can. But not this.",
      'They ask you why. Say, "So."',
      "He knows.",
    ]);
    expect(cut("كلوا ۖ إلا هذا ۚ يسألونك ۖ قل نعم", "ar")).toEqual(["كلوا ۖ إلا هذا", "يسألونك ۖ قل نعم"]);
  });

  test("an English question marks a sentence of the translation", () => {
    const text = verse("en.sahih", 57, 25);
    const { translation, arabic } = answeringSpans(resources, "What is iron for?", "en", verseId(57, 25), text);
    expect(text.slice(translation[0].start, translation[0].end)).toMatch(/^And We sent down iron.*unseen\.$/);
    expect(arabic).toEqual([]);
  });

  test("an Arabic question marks whole words of the mushaf", () => {
    const [{ start, end }] = answeringSpans(resources, "ما منافع الحديد؟", "ar", verseId(57, 25)).arabic;
    const words = arabicWords(verse("quran.hafs", 57, 25).slice(start, end)).map(({ folded }) => folded);
    expect([words[0], words.at(-1)]).toEqual(["وانزلنا", "بالغيب"]);
  });

  test("nothing is marked when no statement stands out", () => {
    const text = verse("en.sahih", 57, 25);
    expect(answeringSpans(resources, "Who is Allah?", "en", verseId(57, 25), text)).toBeUndefined();
    expect(answeringSpans(resources, "Iron?", "de", verseId(57, 25), text)).toBeUndefined();
  });
});
