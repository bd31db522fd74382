import type { VerseId } from "@parms/corpus";
import type { Resources } from "../data/resources.ts";

/** A source of words about each verse. */
export interface Stream {
  /** Its name in results, and the key of its fitted weights. */
  name: string;
  /** The datasets that it reads for a language; none if it has nothing in that language. */
  datasets(resources: Resources, language: string): readonly string[];
  texts(resources: Resources, language: string): (verse: VerseId) => string[];
}

/** The `datasets` of a stream that has both English and Arabic. */
export function inEnglishAndArabic(...ids: string[]): Stream["datasets"] {
  return (_, language) => (language === "en" || language === "ar" ? ids : []);
}
