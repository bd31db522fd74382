import { type VerseId, verseId } from "@parms/corpus";
import { parseCsv } from "./csv.ts";

/** Two verses that Ibn Kathir's commentary links. Degree 2 is strongly related, 1 related, 0 only in context. */
export interface VersePair {
  source: VerseId;
  target: VerseId;
  degree: number;
}

export function readQurSim(csv: string): VersePair[] {
  return parseCsv(csv)
    .filter((row) => row.length === 7 && row.every((cell) => /^\d+$/.test(cell)))
    .map((row) => {
      const [, sourceSura, sourceAya, targetSura, targetAya, , degree] = row.map(Number);
      return { source: verseId(sourceSura, sourceAya), target: verseId(targetSura, targetAya), degree };
    });
}
