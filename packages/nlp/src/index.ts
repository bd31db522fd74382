export { Analyser, type Filters, type Token, type Word } from "./analyser.ts";
export { detectLanguage } from "./detect.ts";
export { foldLatin } from "./fold.ts";
export { foldArabic, stemArabic } from "./languages/arabic.ts";
export { thesisAnalyser } from "./languages/english.ts";
export { analyserFor } from "./languages/index.ts";
export * from "./sound/index.ts";
export type { StemmerName } from "./stemmers.ts";
