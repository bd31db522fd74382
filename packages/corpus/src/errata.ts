import { parseRange } from "./reference.ts";

/** `verses` take the text found `shift` places later in the source, or the listed stretches of it. */
export type Correction = { verses: string } & (
  | { shift: number }
  | { parts: readonly { verse: string; start?: number; end?: number }[] }
);

/** Puts misplaced text under its right verse. A verse that the source lacks is left empty. */
export function applyErrata(source: readonly string[], errata: readonly Correction[]): string[] {
  const verses = [...source];
  for (const erratum of errata) {
    for (const verse of parseRange(erratum.verses)) {
      verses[verse] =
        "shift" in erratum
          ? source[verse + erratum.shift]
          : erratum.parts.map((part) => source[parseRange(part.verse)[0]].slice(part.start, part.end)).join(" ");
    }
  }
  return verses;
}
