import fc from "fast-check";
import { expect, test } from "vitest";
import { detectLanguage } from "./detect.ts";

const VERSE = "الله لا إله إلا هو الحي القيوم لا تأخذه سنة ولا نوم له ما في السماوات وما في الأرض";

test.each([
  ["en", ""],
  ["en", "zakat"],
  ["en", "Musa"],
  ["en", "sajdah tilawah witr qunut"],
  ["en", `${VERSE} ${VERSE} ${VERSE} What does this verse mean?`],
  ["ar", VERSE],
  ["ar", "ھل یجوز الصیام فی السفر"],
  ["ar", "حكم الربا https://example.com/what-is-the-ruling"],
  ["fa", "آيا نماز در سفر شكسته است"],
  ["ur", "سفر میں نماز کیسے پڑھیں؟"],
  ["ru", `Что означает этот аят: ${VERSE}`],
  ["tr", `Bu ayetin anlamı nedir? ${VERSE}`],
  ["ja", "断食の意味"],
  ["zh", "斋戒"],
])("%s: %s", (language, text) => expect(detectLanguage(text)).toBe(language));

test("any text gets a language code", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => /^[a-z]{2,3}$/.test(detectLanguage(text))),
    { seed: 1, numRuns: 500 },
  );
});
