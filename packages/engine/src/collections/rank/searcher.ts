import type { Analyser } from "@parms/nlp";
import { valueAt } from "@parms/ranking";
import { ANSWER } from "../entries/parts.ts";
import type { Shelf } from "../shelf.ts";
import type { CollectionOptions, EntryAnswer, UnitAnswer } from "../types.ts";
import { type AskedTerm, type FieldIndex, total } from "./fields.ts";

export interface Request extends Pick<CollectionOptions, "by" | "edition"> {
  question: string;
  top: number;
  /** The document to leave out, or -1. */
  excluded: number;
  /** Each document's nearness in meaning, in deviations from the mean. */
  nearness?: Float32Array;
  /** Whether it comes from an encoder. */
  isEncoded: boolean;
}

/** The documents worth judging, and a row of features for each. */
export interface Shortlist {
  documents: number[];
  features: readonly string[];
  rows: Float32Array;
  /** Without it, the fitted network judges the rows. */
  weights?: number[];
  streams: string[];
  terms: AskedTerm[];
  /** How much each term says of the subject. */
  termWeights: number[];
}

/** An archive, or one language of a corpus, ready for questions. */
export interface Searcher {
  kind: "archive" | "corpus";
  shelf: Shelf;
  index: FieldIndex;
  analyser: Analyser;
  documentOf(ref: string): number;
  refOf(document: number): string;
  shortlist(request: Request): Shortlist;
  /** Nothing, if another process has just removed it. */
  present(
    document: number,
    score: number,
    marked: ReadonlySet<string>,
    request: Request,
  ): EntryAnswer | UnitAnswer | undefined;
}

export const SHORTLIST = 100;

const LEAST_COVERAGE = 0.5;
/** A letter is never matched whole, so this many of the rarest words' worth is enough. */
const ENOUGH_RARE_WORDS = 1.6;
/** A long answer holds many words by chance. */
const IN_ANSWER_ONLY = 0.5;

/** Whether a document has enough of what the question says. Words that the collection lacks count against it. */
export function answersWell(index: FieldIndex, { terms }: Shortlist, document: number): boolean {
  const [{ fields }, place, part] = index.locate(document);
  const rarities = terms.map(
    ({ frequencies, emphasis }) => Math.min(1, emphasis) * index.rarity(Math.max(1, ...frequencies)),
  );
  const held = rarities.map((rarity, at) => {
    const field = fields.findIndex((postings) => valueAt(postings, terms[at].ids[part], place) > 0);
    return field < 0 ? 0 : rarity * (field === ANSWER ? IN_ANSWER_ONLY : 1);
  });
  return (
    total(held) > 0 && total(held) >= Math.min(LEAST_COVERAGE * total(rarities), ENOUGH_RARE_WORDS * index.rarity(1))
  );
}
