import { expect, test } from "vitest";
import { askText } from "./text.ts";

const translation = { kind: "commentary", translator: "Jalalayn", edition: "ar.jalalayn", text: "gloss" };
const answers = [{ ref: "1:1", suraName: "Al-Faatiha", arabic: "text", translation }];

test("a weak result says so first, and a commentary is set apart from the Quran", () => {
  expect(askText({ confident: false, corrections: [], answers })).toMatch(/^No verse answers this well/);
  expect(askText({ confident: true, corrections: [], answers })).toBe(
    "Quran 1:1 (Al-Faatiha)\ntext\nCommentary, not Quran (Jalalayn, ar.jalalayn): gloss",
  );
});
