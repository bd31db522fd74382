import { expect, test } from "vitest";
import { readMorphology } from "../index.ts";

const text = (verse) => `<quran><sura><aya index="1" text="${verse}"/></sura></quran>`;

test("roots and lemmas come in Arabic letters, and grammar in words", () => {
  const analyses = "w:CONJ+ POS:V IMPF (IV) LEM:>akala ROOT:Akl 3MP PRON:3MS\nAl+ POS:N LEM:S~a`liH2 ROOT:SlH GEN\n";
  const [[verb, noun]] = readMorphology(text("ا ب"), analyses, "they eat it\nthe good\n");
  expect(verb).toEqual({
    text: "ا",
    gloss: "they eat it",
    stems: [{ root: "أكل", lemma: "أَكَلَ", pos: "V", grammar: "imperfect, form IV, 3rd person masculine plural" }],
  });
  expect(noun.stems[0].lemma).toBe("صَٰلِح");
});

test("a joined word has two stems, and Il Yasin is one word", () => {
  const [words] = readMorphology(text("مما إِلْ يَاسِينَ"), "POS:P LEM:min POS:REL LEM:maA\nPOS:PN\n", "a\nb\n");
  expect(words.map(({ stems }) => stems.map(({ pos }) => pos))).toEqual([["P", "REL"], ["PN"]]);
});

test("files that are out of step are refused", () => {
  expect(() => readMorphology(text("ا ب"), "POS:N\n", "a\nb\n")).toThrow("2 words, with 1 analyses");
});
