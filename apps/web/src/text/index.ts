import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { en } from "./en.ts";

export type Text = typeof en;

export const TextContext = createContext(en);

/** The interface's words, in the reader's language. */
export function useText(): Text {
  return useContext(TextContext);
}

const RIGHT_TO_LEFT = new Set(["ar", "dv", "fa", "he", "ku", "ps", "sd", "ug", "ur"]);

/** The attributes of an element that holds text in a language. */
export function inLanguage(lang: string): { lang: string; dir: "rtl" | "ltr" } {
  return { lang, dir: RIGHT_TO_LEFT.has(lang) ? "rtl" : "ltr" };
}

export function languageName(code: string, { language }: Text): string {
  return new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code;
}

/** Of a thing's English and Arabic names, the interface's first. */
export function namesIn({ language }: Text, english: string, arabic?: string): [first: string, second?: string] {
  return language === "ar" && arabic ? [arabic, english] : [english, arabic];
}
