import { type OnProgress, ParmsError, quoted } from "@parms/common";
import type { Question } from "./questions/question.ts";
import { type Run, trecId } from "./types.ts";

export interface Response {
  /** Best first. */
  answers: readonly { ref: string }[];
  /** What was searched for, to show in reports. */
  terms?: readonly { term: string }[];
}

/** Anything that ranks documents for a question. */
export interface System {
  name: string;
  rank(question: Question): Response | Promise<Response>;
}

export interface NamedRun {
  name: string;
  run: Run;
  terms?: ReadonlyMap<string, readonly string[]>;
}

/** Asks a system every question. A failure ends it, since a score over fewer questions would mislead. */
export async function runSystem(
  system: System,
  questions: readonly Question[],
  onProgress?: OnProgress,
): Promise<NamedRun> {
  const run = new Map<string, string[]>();
  const terms = new Map<string, string[]>();
  for (const [before, question] of questions.entries()) {
    try {
      const response = await system.rank(question);
      run.set(
        trecId(question.id),
        response.answers.map(({ ref }) => trecId(ref)),
      );
      terms.set(trecId(question.id), response.terms?.map(({ term }) => term) ?? []);
    } catch (cause) {
      if (before === 0 || !(cause instanceof ParmsError)) throw cause;
      throw new ParmsError(cause.code, `Question ${quoted(question.id)}: ${cause.message}`, { cause });
    }
    onProgress?.({ task: `Running ${system.name}`, done: before + 1, total: questions.length });
  }
  return { name: system.name, run, terms };
}
