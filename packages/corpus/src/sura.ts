import { SurahList } from "quran-meta/hafs";
import { surahNamesEn } from "quran-meta/i18n";
import { verseId } from "./verse.ts";

export interface Sura {
  number: number;
  name: string;
  meaning: string;
  arabicName: string;
  verses: number;
  revelation: "meccan" | "medinan";
}

export function suraInfo(number: number): Sura {
  verseId(number, 1);
  const [, verses, , , arabicName, meccan] = SurahList[number];
  const [name, meaning] = surahNamesEn[number] as [string, string];
  return { number, name, meaning, arabicName, verses, revelation: meccan ? "meccan" : "medinan" };
}
