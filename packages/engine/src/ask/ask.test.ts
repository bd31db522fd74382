import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openParms } from "../index.ts";

const parms = openParms();
const refsOf = async (question, options) => (await parms.rank(question, options)).answers.map(({ ref }) => ref);
const cut = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

test("an answer has the published Arabic, a named translation and the words that matched", async () => {
  const { answers, confident, language, streams } = await parms.ask("How long should a mother breastfeed?");
  const answer = answers.slice(0, 3).find(({ ref }) => ref === "2:233");
  const mushaf = JSON.parse(readFileSync(parms.data.paths("quran.hafs")[0], "utf8"));
  expect({ confident, language, count: answers.length }).toEqual({ confident: true, language: "en", count: 10 });
  expect(answer.arabic).toBe(mushaf[7 + 232]);
  expect(answer.translation).toMatchObject({ edition: "en.sahih", translator: "Saheeh International" });
  expect(cut(answer.translation.text, answer.highlights.translation)).toContain("breastfeed");
  expect(streams).toContain("question index (model-written)");
});

test.each([
  ["How near is Allah to us?", "en", "2:186"],
  ["what breaks wuzoo", "en", "5:6"],
  ["من هو قارون؟", "ar", "28:76"],
  ["Pourquoi est-il interdit de manger du porc ?", "fr", "2:173"],
  ["Siapa yang berhak menerima zakat?", "id", "9:60"],
  ["چوری کی سزا کیا ہے؟", "ur", "5:38"],
  ["为什么不能吃猪肉？", "zh", "2:173"],
])("%s is answered in its own language", async (question, language, ref) => {
  const result = await parms.ask(question);
  expect([result.language, result.confident]).toEqual([language, true]);
  expect(result.answers.map((answer) => answer.ref)).toContain(ref);
  expect(result.answers[0].translation?.language).toBe(language === "ar" ? undefined : language);
});

test("a letter is answered by the sentence that asks", async () => {
  const letter = `Assalamu alaikum dear sheikh. I live in Leeds with my two brothers and work nights at a warehouse.
Last year I swore by Allah that I would never visit my cousin, and then I did. What is the expiation for breaking an oath?
May Allah reward you.`;
  expect((await refsOf(letter))[0]).toBe("5:89");
});

test("a typo is corrected and reported, and a real word that the corpus lacks is not", async () => {
  const result = await parms.rank("Who gets the inhertiance of a daugther?");
  expect(result.corrections).toEqual([
    { typed: "inhertiance", read: "inheritance" },
    { typed: "daugther", read: "daughter" },
  ]);
  expect((await parms.rank("carburettor gasket")).corrections).toEqual([]);
});

test.each([
  "How do I change a tyre?",
  "كيف أغير إطار السيارة؟",
  "Comment changer un pneu de voiture ?",
  "qzx vvv",
  "is it?",
  "?",
])("nothing answers %s well", async (question) => expect((await parms.ask(question)).confident).toBe(false));

test("a verse that the default edition lacks comes in another, unless that edition was named", async () => {
  const translationOf = async (options) => (await parms.ask("4:111", options)).answers[0].translation;
  expect(await translationOf({ edition: "zh.jian" })).toMatchObject({ edition: "zh.jian", text: "" });
  expect((await translationOf({ lang: "zh" })).text).not.toBe("");
});

test("references lead", async () => {
  expect(await refsOf("Al-Baqarah 255")).toEqual(["2:255"]);
  expect((await refsOf("What does 2:256 mean?"))[0]).toBe("2:256");
  const [first, ...rest] = await refsOf("hajj");
  expect(first).toBe("22:1");
  expect(rest).toContain("3:97");
});

test("passages are ranked by their verses, and a question with no answer gets -1", async () => {
  const passages = ["1:1-7", "5:38-40", "12:1-6"];
  expect((await refsOf("ما عقوبة السارق؟", { passages }))[0]).toBe("5:38-40");
  expect(await refsOf("ما سعر كرت الشاشة والراوتر؟", { passages })).toEqual(["-1"]);
  expect((await refsOf("steals", { passages, preset: "bps", edition: "en.shakir" }))[0]).toBe("5:38-40");
});

test.each([{}, { lang: "de" }, { preset: "bps", edition: "en.shakir" }])(
  "an explanation adds up (%o)",
  async (options) => {
    const check = ({ value, parts }) => {
      if (!parts) return;
      expect(parts.reduce((sum, part) => sum + part.value, 0)).toBeCloseTo(value, 3);
      parts.forEach(check);
    };
    const { answers } = await parms.ask("patience Geduld prayer Gebet", { ...options, explain: true });
    expect(answers).toHaveLength(10);
    for (const { score, explanation } of answers) {
      expect(explanation.value).toBe(score);
      check(explanation);
    }
  },
);

test("any text gets distinct verses in falling order, and a longer list starts with the shorter", async () => {
  const word = fc.oneof(
    fc.constantFrom("mercy", "Moses", "الصلاة", "zakaat", "?", "\n", "__proto__"),
    fc.string({ unit: "binary" }),
  );
  const text = fc.array(word, { minLength: 1 }).map((words) => `${words.join(" ")} x`);
  const property = fc.asyncProperty(text, fc.constantFrom("en", "ar"), async (question, lang) => {
    const { answers } = await parms.ask(question, { lang, top: 60 });
    const scores = answers.map(({ score }) => score);
    expect(scores.every(Number.isFinite)).toBe(true);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(new Set(answers.map(({ ref }) => ref)).size).toBe(answers.length);
    expect(await refsOf(question, { lang, top: 5 })).toEqual(answers.slice(0, 5).map(({ ref }) => ref));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  [" \n", {}, "invalid-input", "empty"],
  ["word ".repeat(200_000), {}, "too-large", "the limit is 20000"],
  ["mercy", { top: 0 }, "invalid-input", "from 1 to 6236"],
  ["mercy", { edition: "en.nobody" }, "not-found", "en.nobody"],
  ["mercy", { lang: "xx" }, "not-found", '"xx"'],
  ["2:999", {}, "not-found", "286 verses"],
  ["mercy", { preset: "eps" }, "missing-data", "parms data pull en.maulana"],
  ["mercy", { parameters: { weight: "heavy" } }, "invalid-input", "tf-idf"],
])("bad request %#", async (question, options, code, cause) => {
  await expect(parms.ask(question, options)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
});

describe.skipIf(!process.env.PARMS_MIRROR)("with the packs", () => {
  test("commentaries join in, and are named", async () => {
    const result = await openParms({ home: process.env.PARMS_TEST_PACKS_HOME }).rank("Which sea did Moses part?");
    expect(result.streams).toEqual(expect.arrayContaining(["tafsir.en.ibnkathir", "topics", "qursim"]));
    expect(result.answers.map(({ ref }) => ref)).toContain("26:63");
  });
});

describe.skipIf(!process.env.PARMS_TEST_MODELS_HOME)("with the models", () => {
  test("the encoder finds verses that share no word with the question", { timeout: 1_500_000 }, async () => {
    const withModels = openParms({ home: process.env.PARMS_TEST_MODELS_HOME });
    const question = "embryogenesis";
    expect((await withModels.rank(question, { models: false, lang: "en" })).answers).toEqual([]);
    const result = await withModels.rank(question, { lang: "en" });
    expect(result.streams.at(-1)).toMatch(/^sentence encoder/);
    expect(result.answers.map(({ ref }) => ref)).toContain("23:14");
  });
});
