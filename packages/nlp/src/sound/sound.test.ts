import fc from "fast-check";
import { expect, it } from "vitest";
import { findSound } from "./find.ts";
import { readLatin } from "./latin.ts";
import { pronounce } from "./pronounce.ts";
import { soundIndex } from "./sound-index.ts";
import { LONG, soundOf } from "./sounds.ts";

// The order of the marks is the mushaf's: a shadda before its vowel.
const asPrinted = (text: string) => text.replace(/([\u064b-\u0650])\u0651/g, "\u0651$1");
const verses = ["بِسۡمِ ٱللَّهِ ٱلرَّحۡمَٰنِ ٱلرَّحِيمِ", "الٓمٓ", "قُلۡ هُوَ ٱللَّهُ أَحَدٌ", "ٱللَّهُ ٱلصَّمَدُ", "مِن شَرِّ مَا خَلَقَ", "ٱلَّذِي يُوَسۡوِسُ"].map(
  (verse) => asPrinted(verse).split(" "),
);
const index = soundIndex(verses);
const find = (latin: string) => findSound(index, latin, (letters) => 4 + letters);

it.each([
  ["ٱلرَّحۡمَٰنِ", "ALر:aحمa:نi"],
  ["ٱلصَّلَوٰةَ", "ALص:aلa:ةa"],
  ["قَالُواْ", "قa:لu:"],
  ["أَحَدٌ", "ءaحaدuN"],
  ["يسٓ", "يa:سi:ن"],
])("pronounces %s", (word, sounds) => {
  expect(
    pronounce(asPrinted(word))
      .map((code) => soundOf(code) + (code & LONG ? ":" : ""))
      .join(""),
  ).toBe(sounds);
});

it("reads doubled pairs and long vowels as one spelling", () => {
  expect(readLatin("kadzdzeeb").map(({ name }) => name)).toEqual(["k", "a", "dz", "z?", "i", "b"]);
});

it.each([
  ["bismillahirrohmanirrohim", 0, 3],
  ["Bismi Allahi alrrahmani alrraheemi", 0, 3],
  ["bismillāh ar-raḥmān", 0, 2],
  ["alif laam meem", 4, 4],
  ["kul hüvellahü ehad", 5, 8],
  ["qul huwa allahu a7ad", 5, 8],
  ["ahad allahush shomad", 8, 10],
  ["min syarri ma kholaq", 11, 14],
  ["min charri ma 5alaq", 11, 14],
  ["allathee yuwaswis", 15, 16],
  ["allazi yuwaswisu", 15, 16],
])("finds %s", (latin, first, last) => {
  expect(find(latin)).toMatchObject([{ first, last }]);
});

it("charges more for a wrong consonant than for a habit of spelling", () => {
  expect(find("min sharri ma balaq")[0].cost).toBeGreaterThan(find("min syarri ma kholaq")[0].cost + 5);
  expect(find("aaa")).toEqual([]);
  expect(find("kitabun mubin")).toEqual([]);
});

it("keeps within the text for any input", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[bsmlhaiuwy' ]{0,30}$/)), (latin) => {
      for (const { first, last } of findSound(index, latin, () => 60)) expect(first <= last && last < 17).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});
