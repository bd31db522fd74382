import type { Entry } from "@parms/archive";
import type { Explanation } from "../ask/types.ts";
import type { Span } from "../data/verse.ts";

export interface CorpusEdition {
  id: string;
  /** The translation's name, or its translator's. */
  title: string;
  language: string;
}

/** One of the user's own collections: an archive of answered questions, or a parallel corpus. */
export interface Collection {
  name: string;
  kind: "archive" | "corpus";
  /** The language that most of it is in. */
  language: string;
  /** How many entries or references it has. */
  size: number;
  /** Only a corpus has them. */
  editions?: CorpusEdition[];
}

export const SEARCHED_PARTS = ["both", "question", "answer"] as const;
export const VECTOR_STREAMS = ["encoder", "lsa", "cbow", "eigenwords", "none"] as const;
export type VectorStream = (typeof VECTOR_STREAMS)[number];

export interface CollectionOptions {
  /** How many answers, from 1 to 1,000. Ten by default. */
  top?: number;
  /** Picks among the languages of a collection that has several. Detected by default. */
  lang?: string;
  /** In a corpus, the one edition to show. By default, all. */
  edition?: string;
  /** In an archive, what to match: the entries' questions, their answers or, by default, both. */
  by?: (typeof SEARCHED_PARTS)[number];
  /** Where meaning comes from. By default the encoder, if one is installed and the collection is quick to embed. */
  vectors?: VectorStream;
  /** Whether to use an installed encoder when `vectors` is not given. True by default. */
  models?: boolean;
  /** The id of an entry, or a reference, to rank as if it were not there. An unknown one changes nothing. */
  exclude?: string;
  /** Adds to each answer the parts of its score. */
  explain?: boolean;
}

export interface Ranked {
  /** An entry's id, or a reference as the corpus's files write it. */
  ref: string;
  score: number;
}

/** Verses of the Quran that a text cites, and where it does. */
export interface VerseCitation extends Span {
  refs: string[];
}

/** An archive's entry, with its answer whole and unaltered. */
export interface EntryAnswer extends Ranked, Omit<Entry, "id"> {
  kind: "entry";
  highlights: { title: Span[]; question: Span[]; answer: Span[] };
  /** Offsets are in `answer`. */
  citations: VerseCitation[];
  explanation?: Explanation;
}

/** A unit of a corpus, such as a verse, in each edition that has it. */
export interface UnitAnswer extends Ranked {
  kind: "unit";
  texts: { edition: string; title: string; language: string; text: string; highlights: Span[] }[];
  explanation?: Explanation;
}

export interface CollectionRanking {
  collection: string;
  kind: Collection["kind"];
  language: string;
  /** False when nothing answers well; the answers are then only the nearest. */
  confident: boolean;
  /** The sources of evidence that were used. */
  streams: string[];
  answers: Ranked[];
}

export interface CollectionResult extends CollectionRanking {
  question: string;
  answers: (EntryAnswer | UnitAnswer)[];
}

/** An entry by itself, with its answer whole and unaltered. */
export interface ShownEntry extends Entry {
  collection: string;
  language: string;
  /** Offsets are in `answer`. */
  citations: VerseCitation[];
}

export interface CitingOptions {
  /** One archive. By default, all. */
  collection?: string;
  /** How many entries, from 1 to 1,000. Twenty by default. */
  top?: number;
  /** How many to pass over first. */
  offset?: number;
}

export interface CitingEntry extends Omit<Entry, "answer"> {
  collection: string;
  /** The words of the answer that lead up to the citation, and the citation. */
  excerpt: string;
}

export interface CitingEntries {
  ref: string;
  total: number;
  entries: CitingEntry[];
}

export const ANSWER_LABELS = ["direct", "related", "irrelevant"] as const;
export type AnswerLabel = (typeof ANSWER_LABELS)[number];

export interface LabelledAnswer {
  label: AnswerLabel;
  /** The estimated chance of each label. */
  chances: Record<AnswerLabel, number>;
}

export interface AskCollectionsFeature {
  /** The user's archives and corpora, by name. */
  collections(): Collection[];
  /** The entries or units that answer a question, with their text and the words that matched. */
  askCollection(name: string, question: string, options?: CollectionOptions): Promise<CollectionResult>;
  /** As `askCollection`, with references and scores alone. */
  rankCollection(name: string, question: string, options?: CollectionOptions): Promise<CollectionRanking>;
  /** One entry of an archive, by its id or by that of a duplicate that was merged into it. */
  entry(collection: string, id: string): ShownEntry;
  /** The archives' entries whose answers cite a verse, such as `2:255`. */
  entriesCiting(ref: string, options?: CitingOptions): CitingEntries;
}
