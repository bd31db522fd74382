import { VERSE_COUNT, verseId } from "@parms/corpus";
import { parseCsv } from "./csv.ts";

function numberedSections(text: string, heading: RegExp): string[] {
  const verses = new Array<string>(VERSE_COUNT).fill("");
  const pieces = text.split(heading);
  for (let at = 1; at < pieces.length; at += 2) verses[Number(pieces[at]) - 1] = pieces[at + 1].trim();
  return verses;
}

const FORMATS: Record<string, (files: readonly string[]) => string[]> = {
  "sura-json": (files) => {
    const verses = new Array<string>(VERSE_COUNT).fill("");
    for (const file of files) {
      for (const { surah, ayah, text } of JSON.parse(file).ayahs) verses[verseId(Number(surah), Number(ayah))] = text;
    }
    return verses;
  },
  csv: ([file]) => parseCsv(file).map(([, commentary]) => commentary),
  "ruled-text": ([file]) => numberedSections(file, /^===== (\d+) =====\r?$/m),
  markdown: ([file]) => numberedSections(file, /^# (\d+)\r?$/m).map((text) => text.replace(/\\([^\w\s])/g, "$1")),
};

/** The commentary on each verse. A passage that covers a run of verses is repeated on each of them. */
export function readCommentary(files: readonly string[], format: string): string[] {
  return FORMATS[format](files);
}
