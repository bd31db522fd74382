import { type Judgments, trecId } from "../types.ts";

/** What a question set may say about a question besides its text and answers. */
export const DETAILS = ["lang", "topic", "type", "source", "dateTaken", "questionDate"] as const;

export interface Question extends Partial<Record<(typeof DETAILS)[number], string>> {
  id: string;
  text: string;
  /** The documents that answer it. Empty when it is not labelled. */
  gold: string[];
  /** The grade of each judged document, where they are not all 1. */
  grades?: Record<string, number>;
  /** False keeps it in the set and out of every run. */
  enabled?: boolean;
  /** Columns that mean nothing to the bench, kept for writing the set again. */
  extra?: Record<string, string>;
  /** Where it starts in its file. */
  line?: number;
}

/** A question as a file gives it, before any check. */
export type Draft = Omit<Question, "enabled"> & { enabled: string; line: number };

/** `005:096` and `5 : 96` become `5:96`. Any other id stays as it is. */
export function tidyReference(id: string): string {
  const text = id.trim();
  if (!/^\d+ ?: ?\d+( ?[-–] ?\d+(:\d+)?)?$/.test(text)) return text;
  return text
    .replaceAll(" ", "")
    .replace("–", "-")
    .replace(/\d+/g, (digits) => String(Number(digits)));
}

/** The ids in a cell such as `2:1, 2:5`, `2:1 2:5` or `["2:1"]`. A space inside `Matthew 1:18` does not split it. */
export function splitGold(cell: string): string[] {
  const listed = /^\[.*\]$/s.test(cell) ? cell.slice(1, -1).replace(/["']/g, "") : cell;
  return listed
    .split(/[\n,;|،؛]/)
    .flatMap((part) => (/^(\s*\d[\d:-]*(?!\S))+\s*$/.test(part) ? part.split(/\s+/) : [part]))
    .map(tidyReference)
    .filter(Boolean);
}

/** The labels of a question set. Questions with none are left out. */
export function judgmentsOf(questions: readonly Question[]): Judgments {
  return new Map(
    questions
      .filter(({ gold, grades }) => gold.length > 0 || grades)
      .map(({ id, gold, grades }) => {
        const graded = grades ? Object.entries(grades) : gold.map((document) => [document, 1] as const);
        return [trecId(id), new Map(graded.map(([document, grade]) => [trecId(document), grade]))];
      }),
  );
}
