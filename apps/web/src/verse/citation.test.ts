import { expect, test } from "vitest";
import { ar } from "../text/ar.ts";
import { en } from "../text/en.ts";
import { citation } from "./citation.ts";

const verse = { ref: "112:2", suraName: "Al-Ikhlaas", suraArabicName: "الإخلاص", arabic: "ARABIC" };
const by = (kind, text) => ({ ...verse, translation: { kind, text, translator: "Someone" } });

test("a translation is copied with its translator", () => {
  expect(citation(by("translation", "Words."), en)).toBe(
    "ARABIC\n\nWords.\n\n— Quran, Al-Ikhlaas 112:2 (Translation: Someone)",
  );
});

test("commentary is copied after the citation, under its own name", () => {
  expect(citation(by("commentary", "Words."), en)).toBe(
    "ARABIC\n\n— Quran, Al-Ikhlaas 112:2\n\nCommentary: Someone\nWords.",
  );
});

test("an edition that lacks the verse is not credited", () => {
  expect(citation(by("translation", ""), ar)).toBe("ARABIC\n\n— القرآن الكريم، الإخلاص 112:2");
});
