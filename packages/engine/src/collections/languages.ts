import { detectLanguage } from "@parms/nlp";

const LEAST_SHARE = 0.1;
const TELLING_LENGTH = 300;

export function languageOf(text: string): string {
  return detectLanguage(text.slice(0, TELLING_LENGTH));
}

/** The languages of a fair share of some texts, the commonest first. */
export function languagesOf(texts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const language of texts.map(languageOf)) counts.set(language, (counts.get(language) ?? 0) + 1);
  const [[first] = ["en"], ...others] = [...counts].sort((a, b) => b[1] - a[1]);
  return [first, ...others.filter(([, count]) => count >= LEAST_SHARE * texts.length).map(([language]) => language)];
}

const ARABIC_SCRIPT = new Set(["ar", "fa", "ur", "ps", "sd", "ku", "ug"]);

/** Which of a collection's languages to read a text in. A short text is easily taken for another of its script. */
export function chooseLanguage(languages: readonly string[], text: string, asked?: string): string {
  if (languages.length === 1) return languages[0];
  const wanted = asked ? asked.toLowerCase().split(/[-_]/)[0] : languageOf(text);
  if (languages.includes(wanted)) return wanted;
  return languages.find((language) => ARABIC_SCRIPT.has(language) === ARABIC_SCRIPT.has(wanted)) ?? languages[0];
}
