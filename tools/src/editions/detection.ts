// Prints how often `detectLanguage` is right on short questions and on fragments of verses left out of its fitting.
import { DataStore } from "@parms/datasets";
import { detectLanguage } from "@parms/nlp";
import { isHeldOut } from "./language-samples.ts";
import { baseLanguages, correctedVerses, shortQuestions, translationsIn } from "./shelf.ts";

function report(name: string, cases: [language: string, text: string][]): void {
  const confusions = new Map<string, number>();
  let right = 0;
  for (const [language, text] of cases) {
    const found = detectLanguage(text);
    const confusion = `${language} as ${found}`;
    if (found === language) right++;
    else confusions.set(confusion, (confusions.get(confusion) ?? 0) + 1);
  }
  const commonest = [...confusions].sort((a, b) => b[1] - a[1]).slice(0, 6);
  console.log(`${name}: ${right} of ${cases.length} (${(right / cases.length).toFixed(3)}); ${commonest.join("; ")}`);
}

const store = new DataStore();
const heldOut = baseLanguages().flatMap((language) =>
  correctedVerses(store, translationsIn(language)[0]?.id ?? "quran.simple")
    .filter((text, verse) => text && isHeldOut(verse))
    .map((text) => ({ language, words: text.split(" ") })),
);
report("Questions", shortQuestions());
for (const length of [3, 6, 12]) {
  report(
    `${length} words`,
    heldOut.map(({ language, words }) => [language, words.slice(-length).join(" ")]),
  );
}
