import fc from "fast-check";
import { expect, test } from "vitest";
import { analyserFor } from "./index.ts";

test.each([
  ["fa", "می‌خواهم|می خواهم|میخواهم|مي‌خواهم"],
  ["fa", "کتاب‌ها|کتابها|كتاب هاي|کتاب"],
  ["fa", "نمی‌کنم نماز|نمیکنم نماز|نماز"],
  ["fa", "خانهٔ ۱۲|خانه‌ی ١٢|خانۀ 12"],
  ["fa", "اسلام|اسلامی"],
  ["ur", "روزہ|روزے|روزوں"],
  ["ku", "باوه‌ڕ|باوەڕ"],
  ["tr", "İMAN|iman|Iman|îmân"],
  ["tr", "oruç|orucu|ORUCUN nedir|oruc"],
  ["tr", "Musa'nın|Musa"],
  ["tr", "Kur'an'ı|Kuran"],
  ["ru", "ребёнок|РЕБЕНОК"],
  ["ru", "молитва|молитвы|молитвой"],
  ["uz", "рўза|ro'za|ro‘za|roʻza"],
  ["de", "Buße|Busse"],
  ["fr", "l'aumône|aumones"],
  ["id", "berpuasa|puasa"],
  ["hi", "रोज़ा|रोजे|रोज़ों"],
  ["ml", "നോമ്പുകാര്‍|നോമ്പുകാർ"],
  ["ha", "ƙasã|kasa"],
  ["am", "ሐጅ|ሀጅ|የሃጅ"],
  ["ko", "단식은|단식을|단식"],
])("in %s these meet: %s", (language, forms) => {
  const [first, ...rest] = forms.split("|").map((form) => analyserFor(language).terms(form));
  expect(first).not.toEqual([]);
  for (const terms of rest) expect(terms).toEqual(first);
});

test.each([
  ["fa", "روزه روز"],
  ["fa", "میراث راث"],
  ["hi", "दिन दान"],
  ["ta", "கல் கால்"],
  ["ru", "войны воины"],
  ["tr", "kadın kadir"],
])("in %s these stay apart: %s", (language, words) => {
  expect(new Set(analyserFor(language).terms(words)).size).toBe(2);
});

test.each([
  ["zh", "我们的父母和孤儿", ["父母", "孤儿"]],
  ["ja", "断食と礼拝", ["断食", "礼拝"]],
  ["th", "สวรรค์และนรก", ["สวรรค์", "นรก"]],
])("%s is split into words, with offsets that hold in a long text", (language, text, words) => {
  const long = `${text}。`.repeat(200);
  const written = analyserFor(language)
    .tokens(long)
    .map(({ start, end }) => long.slice(start, end));
  expect(written).toEqual(Array(200).fill(words).flat());
});

test("any text gives non-empty terms in order", () => {
  const language = fc.constantFrom("fa", "ku", "ber", "zh", "tr", "uz", "id", "ml", "am", "fr", "constructor");
  fc.assert(
    fc.property(
      language,
      fc.string({ unit: fc.constantFrom(..."al'İ$ ъمیها\u200c\u200d\u064e中്😀ሐ3") }),
      (code, text) => {
        let last = 0;
        for (const { term, start, end } of analyserFor(code).tokens(text)) {
          expect([term !== "", start >= last, end <= text.length]).toEqual([true, true, true]);
          last = end;
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
