import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import {
  plainForms,
  readCommentary,
  readConcepts,
  readExtendedQurTerms,
  readPronouns,
  readQuestionIndex,
  readQurSim,
  readQurTerms,
  readTopics,
  readWordNet,
} from "./index.ts";

const LICENCE = '<!-- terms -->\n<?xml version="1.0"?>';

test("QurTerms keeps terms of several words and with apostrophes", () => {
  const term = (spellings, ...meanings) =>
    `<QuranicTerm><term>${spellings}</term><meanings>${meanings.map((each) => `<meaning>${each}</meaning>`).join("")}</meanings></QuranicTerm>`;
  expect(readQurTerms(`<QuranicTermsList>${term("du&apos;a | bani israel", "call")}</QuranicTermsList>`)).toEqual([
    { spellings: ["du'a", "bani israel"], meanings: ["call"] },
  ]);
  expect(readExtendedQurTerms("# note\n\nsawm | roza = fast | fasting\n")).toEqual([
    { spellings: ["sawm", "roza"], meanings: ["fast", "fasting"] },
  ]);
});

test("XML that is cut short is refused with its line", () => {
  expect(() => readConcepts("<all>\n<con id='1'>\n</all>")).toThrow("line 3");
});

test("QurAna's concepts may lack a name, and a comment may precede the declaration", () => {
  const xml = `${LICENCE}<all><con id="7"><arabic>نار</arabic><english>fire</english></con><con id="9"><arabic>مطر</arabic></con></all>`;
  expect(readConcepts(xml)).toEqual([
    { id: 7, arabic: "نار", english: "fire" },
    { id: 9, arabic: "مطر", english: "" },
  ]);
});

test("QurAna's pronouns may lack an antecedent or have two", () => {
  const nested = "<pron ant='1 1' con='4'><pron ant='2 3' con='5'><seg id='6'>هم</seg></pron></pron>";
  const xml = `${LICENCE}<chapter id='2'><verse id='1'><seg id='4'>ل</seg><pron ant='0 0' con='1'><seg id='5'>ه</seg></pron>${nested}</verse></chapter>`;
  const verses = readPronouns([xml]);
  expect(verses[0]).toEqual({ segments: [], pronouns: [] });
  expect(verses[7].segments.map(({ text }) => text)).toEqual(["ل", "ه", "هم"]);
  expect(verses[7].pronouns).toEqual([
    { segment: 5, concept: 1 },
    { segment: 6, antecedent: [2, 3], concept: 5 },
    { segment: 6, antecedent: [1, 1], concept: 4 },
  ]);
});

test("QurSim's junk rows are passed over", () => {
  const csv = "\ufeffid,ss,sv,ts,tv,roots,degree\n1,1,2,2,1,3,2\nstray text\n,,,,,,\n";
  expect(readQurSim(csv)).toEqual([{ source: 1, target: 7, degree: 2 }]);
});

test.each([
  ["sura-json", '{"ayahs":[{"surah":"1","ayah":2,"text":"a, [b]"}]}'],
  ["csv", 'Arabic,Tafseer\nx,\ny,"a, [b]"\n'],
  ["ruled-text", "===== 2 =====\r\n\r\na, [b]\r\n"],
  ["markdown", "<!-- header -->\n\n# 2\n\na, \\[b\\]\n"],
])("commentary in the %s format lands on its verse", (format, file) => {
  expect(readCommentary([file], format).slice(0, 2)).toEqual(["", "a, [b]"]);
});

test("the question index is split by language, and a stray line is refused", () => {
  const { en, ar } = readQuestionIndex(["[1:2]\nQ: One? | Two?\nK: thanks, praise\nAQ: ما الحمد؟\n"]);
  expect([en[1], ar[1].questions]).toEqual([
    { questions: ["One?", "Two?"], subjects: "thanks, praise" },
    ["ما الحمد؟"],
  ]);
  expect(() => readQuestionIndex(["[1:2]\nZ: what"])).toThrow("stray line");
});

test("WordNet gives the single-word synonyms of the commonest sense", () => {
  const data = "00000000 05 n 04 Cat 0 feline(a) 0 house_cat 0 puss 1 000 | an animal\n";
  expect(readWordNet(["cat n 2 0 2 0 00000000 00000099\n", data]).get("cat")).toEqual(["feline", "puss"]);
  expect(plainForms("cities")).toContain("city");
  expect(plainForms("is")).toEqual(["is"]);
});

test("topics have their titles, verses and parents of every kind, but not their related topics", () => {
  const folder = mkdtempSync(join(tmpdir(), "parms-topics-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "topics.db");
  const database = new Database(path);
  database.exec(`
    CREATE TABLE topics (id); INSERT INTO topics VALUES (1), (2);
    CREATE TABLE topic_localizations (topic_id, lang_code, title);
    INSERT INTO topic_localizations VALUES (1, 'en', 'Worship'), (2, 'en', 'Prayer'), (2, 'ar', 'الصلاة');
    CREATE TABLE relationships (src_topic_id, tgt_topic_id, type);
    INSERT INTO relationships VALUES (2, 1, 'parent'), (2, 1, 'thematic_parent'), (1, 2, 'related');
    CREATE TABLE topic_ayahs (topic_id, ayah_id); INSERT INTO topic_ayahs VALUES (2, 2003);`);
  database.close();
  expect(readTopics(path)).toEqual([
    { id: 1, english: "Worship", parents: [], verses: [] },
    { id: 2, english: "Prayer", arabic: "الصلاة", parents: [1], verses: [9] },
  ]);
});
