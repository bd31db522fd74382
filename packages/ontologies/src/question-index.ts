import { ParmsError } from "@parms/common";
import { parseRange, VERSE_COUNT } from "@parms/corpus";

/** Model-written lines that help to find a verse. They are never shown as commentary. */
export interface VerseQuestions {
  questions: string[];
  /** A list with commas. */
  subjects: string;
}

export type QuestionIndex = Record<"en" | "ar", VerseQuestions[]>;

const FIELDS: Record<string, [keyof QuestionIndex, keyof VerseQuestions]> = {
  Q: ["en", "questions"],
  K: ["en", "subjects"],
  AQ: ["ar", "questions"],
  AK: ["ar", "subjects"],
};

/** A verse's lines follow `[2:255]`: `Q:` questions split by `|`, `K:` subjects, `AQ:` and `AK:` in Arabic. */
export function readQuestionIndex(suraFiles: readonly string[]): QuestionIndex {
  const empty = (): VerseQuestions[] => Array.from({ length: VERSE_COUNT }, () => ({ questions: [], subjects: "" }));
  const index = { en: empty(), ar: empty() };
  let verse = 0;
  for (const line of suraFiles.flatMap((file) => file.split("\n"))) {
    if (line.startsWith("[")) [verse] = parseRange(line.slice(1, line.indexOf("]")));
    else if (line !== "") {
      const colon = line.indexOf(":");
      const field = FIELDS[line.slice(0, colon)];
      if (!field) throw new ParmsError("damaged-data", `The question index has a stray line: ${line}`);
      const entry = index[field[0]][verse];
      const value = line.slice(colon + 2);
      if (field[1] === "questions") entry.questions.push(...value.split(" | "));
      else entry.subjects = entry.subjects ? `${entry.subjects}, ${value}` : value;
    }
  }
  return index;
}
