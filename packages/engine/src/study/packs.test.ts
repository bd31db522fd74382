import { refOf, VERSE_COUNT } from "@parms/corpus";
import { describe, expect, test } from "vitest";
import { openParms } from "../index.ts";

describe.skipIf(!process.env.PARMS_MIRROR)("with the packs", () => {
  const parms = openParms({ home: process.env.PARMS_TEST_PACKS_HOME });
  const everyRef = Array.from({ length: VERSE_COUNT }, (_, verse) => refOf(verse));
  const letters = (text) => text.replace(/[^بت-غف-ه]/g, "");

  test("the analysed words of every verse are the mushaf's own, none missing", () => {
    const faulty = parms.verses("1-114", { editions: [] }).filter(({ ref, arabic }) => {
      const words = parms.words(ref);
      const whole = words.map(({ text }) => text).join(" ") === arabic.match(/[^\s۞۩]+/g).join(" ");
      return !whole || words.some(({ gloss, stems }) => !gloss || stems.some(({ partOfSpeech }) => !partOfSpeech));
    });
    expect(faulty).toEqual([]);
  });

  test("words keep their analysis after one that the mushaf joins or splits", () => {
    const last = (ref) => parms.words(ref).at(-1);
    expect([last("27:20").stems[0].root, last("2:181").stems[0].root]).toEqual(["غيب", "علم"]);
    expect(last("2:181").position).toBe(14);
  });

  test("all 24,679 pronouns lie in the words that are quoted for them", () => {
    const pronouns = everyRef.flatMap((ref) => parms.pronouns(ref));
    expect(pronouns).toHaveLength(24_679);
    expect(pronouns.filter(({ text, word }) => !letters(word.text).includes(letters(text)))).toEqual([]);
    expect(pronouns.filter(({ antecedent }) => antecedent.length > 0)).toHaveLength(13_158);
    expect(pronouns.filter(({ antecedent }) => antecedent.some(({ text }) => text === ""))).toEqual([]);
  });

  test("an antecedent may lie in an earlier verse", () => {
    const [{ antecedent, concept }] = parms.pronouns("1:5");
    expect([antecedent[0].ref, letters(antecedent[0].text), concept.english]).toEqual(["1:2", "لله", "Allah"]);
  });

  test("the commonest concepts are those of the paper's table 3", () => {
    expect(
      parms
        .concepts()
        .slice(0, 4)
        .map(({ pronouns }) => pronouns),
    ).toEqual([3061, 1145, 1141, 1110]);
    expect(parms.concepts().map(({ english }) => english)).not.toContain("null");
  });

  test.each([
    ["moses", 39],
    ["Musa", 39],
    ["موسى", 39],
    ["39", 39],
    ["Quran", 2],
    ["kafir", 5],
    ["بني اسرائيل", 29],
    ["hypocrits", 6],
  ])("%s is concept %i", (name, id) => {
    expect(parms.concept(name).concept.id).toBe(id);
  });

  test("concordance lines are stretches of their verses, in pages", () => {
    const { lines, total } = parms.concept("Moses", { top: 400 });
    expect([lines.length, total]).toEqual([360, 360]);
    for (const { before, word, after, verse } of lines) expect(verse.arabic).toContain(before + word.text + after);
    expect(parms.concept("Moses", { top: 5, offset: 358 }).lines).toEqual(lines.slice(358));
    expect(() => parms.concept("zzzz")).toThrow("No concept is called");
  });

  test("a topic holds its subtopics' verses, and the tree can be walked both ways", () => {
    const { topic, subtopics, verses } = parms.topic("salah", { top: 1000 });
    expect(topic.english).toBe("Prayer");
    expect(parms.topics(topic.id)).toEqual(subtopics);
    const child = parms.topic(subtopics[0].id);
    expect(child.parents).toContainEqual(topic);
    expect(verses).toEqual(expect.arrayContaining(child.verses));
    expect(parms.topics().filter(({ under }) => under)).toEqual([]);
  });

  test("an index entry leads to the topic that it points to", () => {
    expect(parms.topic("alcohol").verses.map(({ ref }) => ref)).toContain("5:90");
  });

  test("a passage of commentary names the run of verses that it covers", () => {
    const [passage] = parms.commentary("112:2", ["en.ibnkathir"]);
    expect([passage.covers, passage.credit]).toEqual(["112:1-4", "Ibn Kathir"]);
    expect(parms.commentary("112:4", ["tafsir.en.ibnkathir"])).toEqual([passage]);
  });

  test("QurSim's links lead the related verses", () => {
    const { related, streams } = parms.related("2:255");
    expect(streams).toContain("qursim");
    expect(related[0]).toMatchObject({ ref: "3:2", degree: 2 });
  });
});
