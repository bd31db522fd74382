import { basename } from "node:path";
import { ParmsError } from "@parms/common";
import { type Parms, parseRange, refOf } from "@parms/engine";
import {
  fileKind,
  type Judgments,
  judgmentsOf,
  parseMetric,
  type Question,
  type Report,
  readQrels,
  readQuestions,
  trecId,
  writeReport,
} from "@parms/eval";
import type { Command } from "commander";
import { note } from "../../terminal/output.ts";
import type { Spec } from "./systems.ts";

/** The questions and judgments that systems are measured on. */
export interface Bench {
  name: string;
  /** The judged ones alone. */
  questions: Question[];
  judgments: Judgments;
}

export interface BenchFlags {
  questions?: string;
  qrels?: string;
}

export const CUTOFF = 10;
/** How far down a right answer is looked for, for reports and for metrics with no cut-off. */
export const DEEP = 1000;

export function withBenchOptions(command: Command): Command {
  return command
    .option("--questions <file>", "a question set (default: the thesis's 100 questions)")
    .option("--qrels <file>", "judgments, in place of the set's own labels");
}

export function depthFor(metrics: readonly string[]): number {
  const cutoffs = metrics.map((name) => parseMetric(name).cutoff);
  return Math.max(CUTOFF, ...cutoffs.map((cutoff) => (Number.isFinite(cutoff) ? cutoff : DEEP)));
}

export function isRange(id: string): boolean {
  return /^\d+:\d+-\d+(:\d+)?$/.test(id);
}

/** For a system that ranks verses, a right answer of 2:1-3 is three right answers. */
function withVerses(question: Question, path: string): Question {
  try {
    return { ...question, gold: question.gold.flatMap((id) => (isRange(id) ? parseRange(id).map(refOf) : id)) };
  } catch (cause) {
    throw new ParmsError("invalid-input", `${path}:${question.line}: ${(cause as Error).message}`, { cause });
  }
}

export function thesisQuestions(parms: Parms): string {
  return parms.data.paths("thesis.questions")[0];
}

/** Either file may be a question set. `ranksVerses` is asked only if a set's answers hold a range. */
export async function loadBench(flags: BenchFlags, ranksVerses: () => boolean): Promise<Bench> {
  const source = (flags.qrels ?? flags.questions) as string;
  const kind = flags.qrels ? await fileKind(source) : "questions";
  if (kind === "run") throw new ParmsError("invalid-input", `${source} is a run, where judgments were expected.`);
  const read = (path: string): Promise<Question[]> => readQuestions(path, { onNote: note });
  let labelled = kind === "questions" ? await read(source) : undefined;
  if (labelled?.some(({ gold }) => gold.some(isRange)) && ranksVerses())
    labelled = labelled.map((question) => withVerses(question, source));
  const judgments = labelled ? judgmentsOf(labelled) : await readQrels(source);
  if (judgments.size === 0) {
    throw new ParmsError(
      "invalid-input",
      `${source}: no judgments; expected TREC qrels, or questions with a "gold" column`,
    );
  }
  const all = flags.questions && flags.qrels ? await read(flags.questions) : (labelled ?? []);
  const questions = all.filter(({ id }) => judgments.has(trecId(id)));
  if (questions.length < all.length)
    note(`${all.length - questions.length} of ${all.length} questions have no judgments and are left out.`);
  return { name: basename(source), questions, judgments };
}

/** The control vocabulary is that of the last thesis system among `vocabularyOf`. */
export async function saveReport(
  folder: string,
  { name, questions, judgments }: Bench,
  parts: Omit<Report, "judgments" | "questions" | "cutoff" | "summary">,
  vocabularyOf?: { parms: Parms; specs: readonly (Spec | undefined)[] },
): Promise<void> {
  const spec = vocabularyOf?.specs.findLast((each) => each?.preset);
  const vocabulary = spec && vocabularyOf?.parms.controlVocabulary(spec.preset, spec.parameters);
  const summary = `${judgments.size} judged questions from ${name}.${spec ? ` The control vocabulary beside this page is that of ${spec.name}.` : ""}`;
  note(`Report: ${await writeReport(folder, { ...parts, summary, questions, judgments, cutoff: CUTOFF }, vocabulary)}`);
}
