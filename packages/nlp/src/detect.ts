/** The ISO 639 code of the language that `text` is written in. */
export function detectLanguage(text: string): string {
  return /^[^a-z]*[\u0621-\u064a]/i.test(text) ? "ar" : "en";
}
