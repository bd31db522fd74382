import { type ParmsError, quoted } from "@parms/common";
import { spreadsheetTimeAdvice } from "@parms/tables";
import { badLine } from "../files.ts";
import { trecId } from "../types.ts";
import type { Draft, Question } from "./question.ts";
import { readTableDrafts } from "./table.ts";
import { readXmlDrafts } from "./xml.ts";

export interface ReadQuestionsOptions {
  /** Also returns the questions that are marked as not enabled. */
  includeDisabled?: boolean;
  /** Drops the labels unread, for a caller that only asks the questions. */
  ignoreLabels?: boolean;
  /** Takes the error for each bad question, which is then skipped. By default the first is thrown. */
  onProblem?: (problem: ParmsError) => void;
  onNote?: (note: string) => void;
}

function faultOf({ id, text, gold, grades, enabled }: Draft, lineOf: Map<string, number>): string | undefined {
  if (!id) return "the question has no id, though others have";
  if (lineOf.has(trecId(id))) return `the id ${quoted(id)} is already used on line ${lineOf.get(trecId(id))}`;
  if (!text) return `question ${quoted(id)} has no text`;
  if (!/^(true|false|yes|no|y|n|1|0|)$/i.test(enabled)) return `enabled must be true or false, not ${quoted(enabled)}`;
  if (!Object.values(grades ?? {}).every(Number.isFinite))
    return `question ${quoted(id)} has a grade that is no number`;
  return gold.map(spreadsheetTimeAdvice).find(Boolean);
}

/** A question set in the thesis's XML, JSON Lines, JSON, TSV, CSV or xlsx. With no ids, questions count from 1. */
export async function readQuestions(path: string, options: ReadQuestionsOptions = {}): Promise<Question[]> {
  const { includeDisabled, ignoreLabels, onProblem, onNote } = options;
  const drafts = await (/\.xml$/i.test(path)
    ? readXmlDrafts(path)
    : readTableDrafts(path, { onBadRow: onProblem, onNote }));
  const unnumbered = drafts.every(({ id }) => !id);
  const lineOf = new Map<string, number>();
  const questions: Question[] = [];
  for (const [before, draft] of drafts.entries()) {
    if (unnumbered) draft.id = String(before + 1);
    if (ignoreLabels) Object.assign(draft, { gold: [], grades: undefined });
    const { enabled, ...question } = draft;
    const disabled = /^(false|no|n|0)$/i.test(enabled);
    if (disabled && !includeDisabled) continue;
    const fault = faultOf(draft, lineOf);
    if (fault) {
      if (!onProblem) throw badLine(path, draft.line, fault);
      onProblem(badLine(path, draft.line, fault));
      continue;
    }
    lineOf.set(trecId(draft.id), draft.line);
    questions.push(disabled ? { ...question, enabled: false } : question);
  }
  return questions;
}
