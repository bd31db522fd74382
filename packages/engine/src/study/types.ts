import type { Sura } from "@parms/corpus";
import type { Span, Translation, Verse } from "../data/verse.ts";

export interface VersesOptions {
  /**
   * The editions to set side by side, where a language code stands for all its translations.
   * Saheeh International by default; an empty list gives the Arabic alone.
   */
  editions?: readonly string[];
  /** How many verses to add before and after each one, within its sura. None by default. */
  context?: number;
}

export interface StudyVerse extends Verse {
  /** One for each edition, in the order asked for. `translation` is the first of them. */
  translations: Translation[];
  /** True for a verse that was not asked for and only surrounds one that was. */
  context: boolean;
}

export interface SuraText {
  sura: Sura;
  /** The line above the first verse. Sura 9 has none, and in sura 1 it is the first verse. */
  basmala?: string;
  verses: StudyVerse[];
}

export interface CommentarySource {
  id: string;
  title: string;
  /** The commentator, who must be named wherever the text is shown. */
  credit: string;
  language: string;
  installed: boolean;
}

export interface Commentary extends Omit<CommentarySource, "installed"> {
  /** The verses that this passage comments on, such as `2:255` or `2:1-5`. */
  covers: string;
  /** Empty where the commentary passes over the verse. */
  text: string;
  /** A known fault of this copy, to be shown with it. */
  note?: string;
}

/** The part of a word that is left without its prefixes and suffixes. */
export interface Stem {
  root?: string;
  lemma?: string;
  /** The Quranic Arabic Corpus's tag, such as `V`. */
  pos: string;
  /** The tag in words, such as `verb`. */
  partOfSpeech: string;
  /** Tense, form, person, case and the like, in words. */
  grammar: string;
}

/** A word of the mushaf, with its offsets into the verse's `arabic`. */
export interface VerseWord extends Span {
  /** Counted from 1. */
  position: number;
  text: string;
  gloss: string;
  /** One, or two for a joined word such as مما. */
  stems: Stem[];
}

export interface ConceptSummary {
  id: number;
  english: string;
  arabic: string;
  /** How many pronouns mean it. */
  pronouns: number;
  /** How many verses hold those pronouns. */
  verses: number;
}

/** Whole words of the mushaf, with their offsets into the `arabic` of the verse `ref`. */
export interface Quotation extends Span {
  ref: string;
  text: string;
}

export interface VersePronoun {
  /** The pronoun itself, which is often only the ending of `word`. */
  text: string;
  word: Quotation;
  /** What it points back to, in one piece for each verse. Empty where the text does not name it. */
  antecedent: Quotation[];
  /** Missing for a pronoun that means nothing in particular. */
  concept?: ConceptSummary;
}

export interface PageOptions {
  /** How many items, from 1 to 6,236. */
  top?: number;
  /** How many items to skip. */
  offset?: number;
  /** The translation to show. Saheeh International by default. */
  edition?: string;
}

export interface RelatedVerse extends Verse {
  /** The computed similarity, from 0 to 1. */
  similarity: number;
  /** QurSim's degree, where it links the two: 2 is strongly related, 1 related. */
  degree?: number;
}

export interface RelatedResult {
  verse: Verse;
  /** `qursim` once it is pulled, and the texts that the similarity is computed from. */
  streams: string[];
  related: RelatedVerse[];
}

/** One pronoun in its verse. `before`, `word` and `after` are consecutive stretches of the mushaf's text. */
export interface ConcordanceLine extends VersePronoun {
  before: string;
  after: string;
  verse: Verse;
}

export interface ConceptResult {
  concept: ConceptSummary;
  /** Other concepts that the name fits. */
  others: ConceptSummary[];
  /** The number of lines on all pages. */
  total: number;
  offset: number;
  lines: ConcordanceLine[];
}

export interface TopicSummary {
  id: number;
  english: string;
  arabic?: string;
  /** Its parent's name. Many subtopics, such as "of Moses", mean little without it. */
  under?: string;
  /** How many verses it holds, with those of its subtopics. */
  verses: number;
  subtopics: number;
}

export interface TopicResult {
  topic: TopicSummary;
  parents: TopicSummary[];
  subtopics: TopicSummary[];
  /** Other topics that the name fits. */
  others: TopicSummary[];
  /** The number of verses on all pages. */
  total: number;
  offset: number;
  verses: Verse[];
}

/** A `ref` is one verse in any form of reference; `refs` may be lists, ranges and whole suras too. */
export interface StudyFeature {
  verses(refs: string, options?: VersesOptions): StudyVerse[];
  /** A whole sura, by number or by name. */
  sura(sura: number | string, options?: Pick<VersesOptions, "editions">): SuraText;
  commentaries(): CommentarySource[];
  /** `ids` are commentaries or language codes. By default, every installed one in English and Arabic. */
  commentary(ref: string, ids?: readonly string[]): Commentary[];
  words(ref: string): VerseWord[];
  pronouns(ref: string): VersePronoun[];
  /** Ten by default. */
  related(ref: string, options?: PageOptions): RelatedResult;
  /** The concepts whose names fit `query`, the closest first; or all of them, the commonest first. */
  concepts(query?: string): ConceptSummary[];
  /** Twenty lines by default. */
  concept(nameOrId: string | number, options?: PageOptions): ConceptResult;
  /** The topics whose names fit a text, the subtopics of an id, or with neither the top of the tree. */
  topics(queryOrParent?: string | number): TopicSummary[];
  /** Twenty verses by default. */
  topic(nameOrId: string | number, options?: PageOptions): TopicResult;
}
