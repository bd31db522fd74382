import { memoise } from "@parms/common";
import { placeOf, refOf, suraInfo, type VerseId, type VersePlace } from "@parms/corpus";
import { stringAt, stringTable } from "@parms/ranking";
import { DEFAULT_EDITION, type Edition, versesOf } from "./editions.ts";
import { perEngineAndKey, type Resources } from "./resources.ts";

export const MUSHAF = "quran.hafs";

/** A stretch of a text, in UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Stretches of a verse's texts as they are shown, in order and not overlapping. */
export interface VerseSpans {
  arabic: Span[];
  translation: Span[];
}

export interface Translation {
  edition: string;
  translator: string;
  language: string;
  /** A commentary must be shown as one, apart from the Quran. */
  kind: Edition["kind"];
  /** Empty where the edition lacks this verse. */
  text: string;
}

export interface Verse extends VersePlace {
  ref: string;
  suraName: string;
  suraArabicName: string;
  /** The text of the mushaf, exactly as published. */
  arabic: string;
  translation?: Translation;
}

/** The two texts that nearly every answer shows are cached, since parsing them is a tenth of a command's time. */
const usualText = perEngineAndKey((resources, id: string) => {
  const key = { name: `text-${id}`, datasets: [id] };
  const table = resources.cache.get(key, () => stringTable(resources.readVerses(id)));
  return memoise((verse: VerseId) => stringAt(table, verse));
});

function textOf(resources: Resources, id: string, verse: VerseId): string {
  return id === MUSHAF || id === DEFAULT_EDITION ? usualText(resources, id)(verse) : versesOf(resources, id)[verse];
}

export function translationOf(resources: Resources, verse: VerseId, edition: Edition): Translation {
  const { id, title, language, kind } = edition;
  return { edition: id, translator: title, language, kind, text: textOf(resources, id, verse) };
}

export function presentVerse(resources: Resources, verse: VerseId, edition: Edition | undefined): Verse {
  const { sura, aya, juz, page } = placeOf(verse);
  const { name, arabicName } = suraInfo(sura);
  return {
    ref: refOf(verse),
    sura,
    aya,
    juz,
    page,
    suraName: name,
    suraArabicName: arabicName,
    arabic: textOf(resources, MUSHAF, verse),
    translation: edition && translationOf(resources, verse, edition),
  };
}
