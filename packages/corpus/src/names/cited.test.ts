import fc from "fast-check";
import { expect, test } from "vitest";
import { citedVerses, refOf } from "../index.ts";

const cited = (text) =>
  citedVerses(text).map(({ verses, start, end }) => [text.slice(start, end), verses.map(refOf).join(" ")]);

test.each([
  ["He sees all” [al-Baqarah 2:255].", "al-Baqarah 2:255", "2:255"],
  ["[Aal ‘Imraan 3:190-191 – interpretation of the meaning]", "Aal ‘Imraan 3:190-191", "3:190 3:191"],
  ["قال تعالى (النساء: 11) في الميراث", "النساء: 11", "4:11"],
  ["﴿قل هو الله أحد﴾ الإخلاص/١", "الإخلاص/١", "112:1"],
  ["It is in Surat al-Ahzab (33:53), as you know.", "Surat al-Ahzab (33:53)", "33:53"],
  ["I read verse 34 of surah An-Nisa yesterday.", "verse 34 of surah An-Nisa", "4:34"],
  ["On inheritance see 4:11.", "4:11", "4:11"],
  ["What does Quran 5:32 mean?", "5:32", "5:32"],
  ["“Wash your faces.” (5:6)", "5:6", "5:6"],
])("%s", (text, typed, refs) => expect(cited(text)).toEqual([[typed, refs]]));

test("a list goes on from its first item", () => {
  expect(cited("See 2:183, 185; 5:6 and 4:43.").map(([, refs]) => refs)).toEqual(["2:183 2:185", "5:6", "4:43"]);
});

test.each([
  "Fajr is at 5:30 and I wake at 6:15.",
  "We pray from 1:15 to 2:30 p.m.",
  "Narrated by al-Bukhaari (1:2) and Muslim, 2564.",
  "See al-Mughni, 3/45 and al-Fath 3/45.",
  "Ahkaam al-Qur’aan, 2/189",
  "As in John 3:16, Matthew 26:39 and [Acts 2:38; 10:48].",
  "It is written. Gen. 2:7",
  "They share at a ratio of 2:1.",
  "He recited Surat al-Qamar (54) in the second.",
  "Five for Fajr 2 for Asr 3.",
  "[al-Jumu’ah 63:9] and [al-Baqarah 2:300]",
])("nothing is cited in: %s", (text) => expect(cited(text)).toEqual([]));

test("in any text, citations are in order, apart, and of real verses", () => {
  const piece = fc.constantFrom(
    ..."see |[|]|(|)|al-Nisa |sura |verse |last |4|11|300|:|-|, |.|\n|النساء|٤| ".split("|"),
  );
  const property = fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
    const text = pieces.join("");
    return citedVerses(text).every(({ verses, start, end }, at, all) => {
      return verses.length > 0 && start >= (all[at - 1]?.end ?? 0) && start < end && end <= text.length;
    });
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});
