import { expect, test } from "vitest";
import { openParms } from "../parms.ts";

const { intent } = openParms();

const KINDS = {
  reference: ["2:255", "Al-Baqarah 255", "٢:٢٥٥", "Yasin"],
  words: [
    "mercy",
    "الصبر",
    "with hardship will be ease",
    "هل أتاك حديث الغاشية",
    '"straight path"',
    "moses -pharaoh",
    "mercy OR wrath",
    "merc*",
    "mercy sura:19",
  ],
  sound: ["qul huwallahu ahad", "alhamdulillah", "sound:rahman"],
  question: [
    "mercy?",
    "how to pray",
    "rights of parents",
    "ما حكم الخمر",
    'saying "amen" after the prayer',
    "Is 2:255 about God",
    "IS IT FORBIDDEN OR NOT",
    "I have a debt. ".repeat(400),
  ],
};

test.each(Object.entries(KINDS))("recognises %s", (kind, texts) => {
  expect(texts.filter((text) => intent(text).kind !== kind)).toEqual([]);
});

test("a reference comes back as ranges, and a whole sura with its number", () => {
  expect(intent("al baqarah 1-5, 3:7")).toEqual({ kind: "reference", query: "2:1-5,3:7" });
  expect(intent("الكهف")).toEqual({ kind: "reference", query: "18:1-110", sura: 18 });
});

test("a sura's name that is a common word is searched for", () => {
  expect(intent("النساء")).toEqual({ kind: "words", query: "النساء", sura: 4 });
});

test("a verse that does not exist is refused", () => {
  expect(() => intent("2:999")).toThrow("286 verses");
});
