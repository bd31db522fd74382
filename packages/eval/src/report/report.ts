import type { Table } from "../charts/table.ts";
import type { Evaluation } from "../metrics/evaluate.ts";
import type { Question } from "../questions/question.ts";
import type { NamedRun } from "../system.ts";
import { type Judgments, trecId } from "../types.ts";

export interface ScoredSystem extends NamedRun {
  evaluation: Evaluation;
}

export interface Report {
  title: string;
  /** What was run on what, in a sentence or two. */
  summary: string;
  judgments: Judgments;
  /** Gives the judged questions their text, topic and type. */
  questions?: readonly Question[];
  /** The systems that are charted and shown question by question. */
  systems: readonly ScoredSystem[];
  /** Shown before the charts. */
  tables: readonly Table[];
  /** Shown after the charts. */
  appendix?: readonly Table[];
  /** The change charts. By default, each system against the first. */
  changes?: readonly (readonly [before: ScoredSystem, after: ScoredSystem])[];
  /** The last rank that counts as a success. */
  cutoff: number;
}

/** One question with what each system made of it. */
export interface Case {
  id: string;
  question?: Question;
  gold: string[];
  results: {
    terms: readonly string[];
    answers: readonly string[];
    /** Each right answer that was retrieved, at any depth. */
    found: { ref: string; rank: number }[];
    retrieved: number;
  }[];
}

export function casesOf({ judgments, questions = [], systems, cutoff }: Report): Case[] {
  const byId = new Map(questions.map((question) => [trecId(question.id), question]));
  return [...judgments].map(([id, grades], at) => ({
    id,
    question: byId.get(id),
    gold: [...grades].filter(([, grade]) => grade > 0).map(([ref]) => ref),
    results: systems.map(({ run, terms, evaluation }) => {
      const ranking = run.get(id) ?? [];
      const found = evaluation.ranks[at].map((rank) => ({ ref: ranking[rank - 1], rank }));
      return { terms: terms?.get(id) ?? [], answers: ranking.slice(0, cutoff), found, retrieved: ranking.length };
    }),
  }));
}
