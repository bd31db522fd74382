import { ParmsError, quoted } from "@parms/common";
import { type VerseId, verseId } from "./verse.ts";

const RANGE = /^(\d{1,4}):(\d{1,4})(?:-(?:(\d{1,4}):)?(\d{1,4}))?$/;

/** The verses of one numeric reference as data files write it: `2:255`, `002:255`, `2:1-5` or `1:7-2:2`. */
export function parseRange(text: string): VerseId[] {
  const match = RANGE.exec(text.trim());
  if (!match) throw new ParmsError("invalid-input", `${quoted(text)} is not a reference such as 2:255 or 2:1-5.`);
  const [, sura, aya, lastSura = sura, lastAya = aya] = match;
  const first = verseId(Number(sura), Number(aya));
  const last = verseId(Number(lastSura), Number(lastAya));
  if (last < first) throw new ParmsError("invalid-input", `The range ${quoted(text)} ends before it starts.`);
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
