import { createRequire } from "node:module";
import { ParmsError } from "@parms/common";
import { VERSE_COUNT } from "./verse.ts";

const require = createRequire(import.meta.url);

type QuranDb = Record<string, { Ayahs: Record<string, Record<string, string>> }>;

const FORMATS: Record<string, (json: string) => string[]> = {
  array: (json) => JSON.parse(json),
  "tagged-array": (json) => (JSON.parse(json) as string[]).map((verse) => verse.replace(/<\/?[ub]>/gi, "")),
  "quran-db": (json) => {
    const { decodeHTML }: typeof import("entities") = require("entities");
    return Object.values(JSON.parse(json) as QuranDb).flatMap((sura) =>
      Object.values(sura.Ayahs).map((aya) => decodeHTML(Object.values(aya)[0])),
    );
  },
};

/** The 6,236 verses of a published edition, in order. */
export function readEdition(json: string, format = "array"): string[] {
  const verses = FORMATS[format](json);
  if (verses.length !== VERSE_COUNT) {
    throw new ParmsError("damaged-data", `The edition has ${verses.length} verses, not ${VERSE_COUNT}.`);
  }
  return verses;
}
