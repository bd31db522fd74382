import { messageOf, ParmsError, quoted } from "@parms/common";
import type { Question } from "@parms/eval";
import { showProgress } from "../../terminal/progress.ts";

/** When the first questions all fail alike, the fault is in the flags or the data, not in them. */
const PATIENCE = 5;
const QUIET_MS = 1000;
const FLUSH_LENGTH = 2 ** 16;

/** Prints `answer` for each question. One that fails goes to `onProblem`, and the rest go on. */
export async function printBatch(
  path: string,
  questions: readonly Question[],
  answer: (question: Question) => Promise<string>,
  onProblem: (message: string) => void,
): Promise<void> {
  const started = performance.now();
  const failures: { question: Question; error: unknown }[] = [];
  let output = "";
  for (const [before, question] of questions.entries()) {
    try {
      output += await answer(question);
    } catch (error) {
      failures.push({ question, error });
      const alike =
        failures.length === before + 1 && failures.every((each) => messageOf(each.error) === messageOf(error));
      const ownFault = error instanceof ParmsError && error.code === "too-large";
      if (alike && !ownFault && failures.length === Math.min(PATIENCE, questions.length)) throw error;
    }
    const slow = performance.now() - started > QUIET_MS;
    if (output.length > FLUSH_LENGTH || (slow && !process.stdout.isTTY)) {
      process.stdout.write(output);
      output = "";
    }
    if (slow) showProgress({ task: "Answering", done: before + 1, total: questions.length });
  }
  process.stdout.write(output);
  for (const { question, error } of failures)
    onProblem(`${path}:${question.line}: question ${quoted(question.id)}: ${messageOf(error)}`);
}
