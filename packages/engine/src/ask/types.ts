import type { VerseId } from "@parms/corpus";
import type { Analyser } from "@parms/nlp";
import type { Scored } from "@parms/ranking";
import type { Verse, VerseSpans } from "../data/verse.ts";
import type { Preset, ThesisParameters } from "../thesis/parameters.ts";

export interface AskOptions {
  /** How many answers, from 1 to 6,236. Ten by default. */
  top?: number;
  /** The question's language, as an ISO 639 code. Detected by default. */
  lang?: string;
  /** The translation to show. With a preset, also the one to search. */
  edition?: string;
  /** One of the thesis's systems instead of the default. */
  preset?: Preset;
  /** Changes to the preset's twelve parameters, or to BPS's if no preset is named. */
  parameters?: Partial<ThesisParameters>;
  /** Adds to each answer the parts of its score. */
  explain?: boolean;
  /** Whether to use sentence encoders where they are installed. True by default. */
  models?: boolean;
}

export interface RankOptions extends AskOptions {
  /** Ranks these runs of verses, such as `7:85-93`. A question judged to have no answer gets the single ref `-1`. */
  passages?: readonly string[];
}

/** A term that was searched for, and how it came from the question. */
export interface QueryTerm {
  term: string;
  /** The words of the question that gave it. */
  from: string;
  origin: "question" | "spelling" | "qurterms" | "wordnet" | "vectors" | "root" | "english";
  weight: number;
}

/** A score, and the parts that add up to it. */
export interface Explanation {
  label: string;
  value: number;
  parts?: Explanation[];
}

export interface Correction {
  typed: string;
  read: string;
}

/** What a result says about itself. */
interface Outcome {
  language: string;
  /** False when nothing answers well; the answers are then only the nearest verses. */
  confident: boolean;
  /** The estimated chance that a right verse is among the first ten. Only the default ranker has one. */
  confidence?: number;
  /** The sources of evidence that were used. */
  streams: readonly string[];
  corrections: Correction[];
  terms: QueryTerm[];
}

export interface Answer extends Verse {
  score: number;
  /** The words that matched. */
  highlights: VerseSpans;
  /** The words that answer, where the reader is sure enough. */
  spans?: VerseSpans;
  explanation?: Explanation;
}

export interface AskResult extends Outcome {
  question: string;
  answers: Answer[];
}

export interface RankResult extends Outcome {
  answers: { ref: string; score: number }[];
}

export interface Ranking extends Omit<Outcome, "language"> {
  /** Best first; each `document` is a {@link VerseId}. */
  verses: Scored[];
  explain(verse: VerseId): Explanation;
  /** Ranks passages by their position in `ids`, or none if there is no answer. By default each has its best verse's score. */
  passages?(ids: readonly string[]): Scored[];
}

/** The stages from a question to ranked verses. The default and the thesis's presets are both rankers. */
export interface Ranker {
  language: string;
  analyser: Analyser;
  rank(question: string, top: number, options: RankOptions): Ranking | Promise<Ranking>;
}
