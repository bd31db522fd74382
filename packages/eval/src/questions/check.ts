import { messageOf, quoted } from "@parms/common";
import { NO_ANSWER } from "../types.ts";
import type { Question } from "./question.ts";

export interface Problem {
  severity: "error" | "warning";
  question: Question;
  message: string;
  /** The earlier question with the same words, when that is the problem. */
  repeats?: Question;
}

function wording(text: string): string {
  const words = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  return (words.match(/[\p{L}\p{N}]+/gu) ?? [text]).join(" ");
}

/** What is wrong in a set that could be read. `checkReference` throws for an id that the collection lacks. */
export function checkQuestions(questions: readonly Question[], checkReference?: (id: string) => unknown): Problem[] {
  const problems: Problem[] = [];
  const firstWith = new Map<string, Question>();
  // A field that most questions have is expected of all.
  const expected = (["topic", "type", "source"] as const).filter(
    (field) => questions.filter((question) => question[field]).length * 2 > questions.length,
  );
  for (const question of questions) {
    const report = (severity: Problem["severity"], message: string, repeats?: Question): void => {
      problems.push({ severity, question, message: `question ${quoted(question.id)} ${message}`, repeats });
    };
    const { gold, text } = question;
    const twin = firstWith.get(wording(text));
    if (twin) report("warning", `repeats question ${quoted(twin.id)}`, twin);
    else firstWith.set(wording(text), question);
    if (gold.length === 0) report("warning", "has no answers");
    if (new Set(gold).size < gold.length) report("warning", "lists an answer twice");
    if (gold.includes(NO_ANSWER) && gold.length > 1) report("error", "has both answers and -1, which means none");
    for (const field of expected) if (!question[field]) report("warning", `has no ${field}`);
    for (const id of gold.filter((each) => each !== NO_ANSWER)) {
      try {
        checkReference?.(id);
      } catch (error) {
        report("error", `cites ${quoted(id)}: ${messageOf(error)}`);
      }
    }
  }
  return problems;
}
