import { lazy } from "@parms/common";
import { plainSpelling, skeletonOf, spellingsOf } from "./spelling.ts";
import { foldWord } from "./tokens.ts";

export interface Named<T> {
  value: T;
  /** How plainly the text is this name: `certain` with its article, `doubtful` if it is more likely another word. */
  fit: "certain" | "likely" | "doubtful";
  /** A short spelling so far from the usual one that it is often a word of some language: Cuma is a name, casa is not. */
  remote?: boolean;
}

interface Entry<T> {
  name: string;
  value: T;
  guarded: boolean;
  spellings?: RegExp;
}

/** A very short word is too easily some other word, unless it is spelt just as the name is. */
const SHORT = 3;

const isArabic = (text: string): boolean => text.charCodeAt(0) >= 0x600;

function arabicKey(folded: string): string {
  return folded.replace(/^ال(?=..)/, "");
}

function entriesBy<T>(names: [string, T][], keyOf: (name: string) => string): Map<string, Entry<T>[]> {
  const entries = new Map<string, Entry<T>[]>();
  for (const [listed, value] of names) {
    const guarded = listed.endsWith("*");
    const name = guarded ? listed.slice(0, -1) : listed;
    const key = keyOf(name);
    entries.set(key, [...(entries.get(key) ?? []), { name, value, guarded }]);
  }
  return entries;
}

/** Looks a folded text, without its spaces, up among names. Each script's table is built when it is first needed. */
export function nameTable<T>(list: () => [name: string, value: T][]): (text: string) => Named<T> | undefined {
  const inScript = (arabic: boolean): [string, T][] => list().filter(([name]) => isArabic(name) === arabic);
  const arabic = lazy(() => entriesBy(inScript(true), (name) => arabicKey(foldWord(name.replace(/[_ ]/g, "")))));
  const latin = lazy(() => entriesBy(inScript(false), (name) => skeletonOf(name.toLowerCase())));

  return (text) => {
    if (isArabic(text)) {
      const [entry] = arabic().get(arabicKey(text)) ?? [];
      if (!entry) return undefined;
      // An article that the name lacks makes another word of it: أليس is not يس.
      const strayArticle = text.length > foldWord(entry.name).length;
      return { value: entry.value, fit: entry.guarded || strayArticle ? "doubtful" : "likely" };
    }
    let loose: Named<T> | undefined;
    for (const entry of latin().get(skeletonOf(text)) ?? []) {
      entry.spellings ??= spellingsOf(entry.name);
      const link = entry.spellings.exec(text)?.[1];
      if (link === undefined) continue;
      const article = /^[ae][^aeiou]/.test(link);
      const plain = plainSpelling(text.slice(link.length)) === plainSpelling(entry.name.toLowerCase());
      const distinct = article || (link === "" && (plain || text.length > SHORT));
      const fit = entry.guarded || !distinct ? "doubtful" : article ? "certain" : "likely";
      if (plain && fit !== "doubtful") return { value: entry.value, fit };
      const remote =
        !article && text.length <= 6 && (text[0] !== entry.name[0].toLowerCase() || /[eo][st]?$/.test(text));
      if (!loose || (plain && loose.fit === "doubtful")) loose = { value: entry.value, fit, remote };
    }
    return loose;
  };
}
