import { z } from "zod";

export const span = z
  .object({ start: z.int(), end: z.int() })
  .meta({ id: "Span", description: "A stretch of a text in UTF-16 offsets; `end` is exclusive." });

export const verseSpans = z
  .object({ arabic: z.array(span), translation: z.array(span) })
  .meta({ id: "VerseSpans", description: "Stretches of `arabic` and of `translation.text`." });

const editionKind = z.enum(["translation", "transliteration", "commentary"]);

const translation = z
  .object({
    edition: z.string(),
    translator: z.string().describe("Name the translator wherever the text is shown."),
    language: z.string(),
    kind: editionKind.describe("A commentary must be shown as one, apart from the Quran."),
    text: z.string().describe("Empty where the edition lacks this verse."),
  })
  .meta({ id: "Translation" });

export const verse = z
  .object({
    ref: z.string().describe("Such as 2:255."),
    sura: z.int(),
    aya: z.int(),
    juz: z.int(),
    page: z.int(),
    suraName: z.string(),
    suraArabicName: z.string(),
    arabic: z.string().describe("The text of the mushaf, exactly as published."),
    translation: translation.optional(),
  })
  .meta({ id: "Verse" });

export const studyVerse = z
  .object({
    ...verse.shape,
    translations: z.array(translation).describe("One for each edition, in the order asked for."),
    context: z.boolean().describe("True for a verse that only surrounds one that was asked for."),
  })
  .meta({ id: "StudyVerse" });

export const sura = z
  .object({
    number: z.int(),
    name: z.string(),
    meaning: z.string(),
    arabicName: z.string(),
    verses: z.int(),
    revelation: z.enum(["meccan", "medinan"]),
  })
  .meta({ id: "Sura" });

export const editionInfo = z
  .object({
    id: z.string(),
    title: z.string(),
    credit: z.string(),
    language: z.string(),
    kind: editionKind,
    contested: z.boolean().describe("Disputed or faulty: show it only when it is asked for by name."),
  })
  .meta({ id: "Edition" });
