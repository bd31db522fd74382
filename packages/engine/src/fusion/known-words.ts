import { memoise } from "@parms/common";
import { analyserFor, type Word } from "@parms/nlp";
import { addVector, idOf, normalise, stringAt } from "@parms/ranking";
import type { Evidence } from "./evidence.ts";
import type { WordVectors } from "./model.ts";
import { lexiconKey } from "./qurterms.ts";
import { nearestWord } from "./spelling.ts";

/** A term as the index and the word vectors know it. */
export interface KnownTerm {
  term: string;
  id: number;
  /** Its row among the word vectors, or -1, and that vector's length. */
  row: number;
  vectorLength: number;
  /** The terms nearest in meaning, with their cosines. */
  neighbours: { id: number; nearness: number }[];
}

export interface KnownWord {
  /** Its key in the lexicon. */
  key: string;
  term?: KnownTerm;
  root?: KnownTerm;
}

const REMEMBERED_CORRECTIONS = 20_000;

/** Looks up a question's words. What is found for a word is kept, so that it is worked out once. */
export class KnownWords {
  readonly #evidence: Evidence;
  readonly #vectors?: WordVectors;
  readonly #words = new WeakMap<Word, KnownWord>();
  /** The known terms of a lexicon entry's meanings. */
  readonly meaningsOf: (meanings: string) => KnownTerm[];
  readonly correctionOf: (word: Word) => { read: string; term: KnownTerm } | undefined;

  constructor(
    language: string,
    evidence: Evidence,
    vectors: WordVectors | undefined,
    isRealWord?: (word: string) => boolean,
  ) {
    this.#evidence = evidence;
    this.#vectors = vectors;
    this.meaningsOf = memoise((meanings) =>
      [...new Set(analyserFor(language).terms(meanings))].flatMap((term) => this.#find(term) ?? []),
    );
    this.correctionOf = memoise((word) => {
      const read = nearestWord(evidence.spellings, word.folded, !isRealWord);
      const term = read && !isRealWord?.(word.folded) ? this.#find(analyserFor(language).word(read).term) : undefined;
      return read && term ? { read, term } : undefined;
    }, REMEMBERED_CORRECTIONS);
  }

  of(word: Word): KnownWord {
    let known = this.#words.get(word);
    if (!known) {
      known = {
        key: lexiconKey(word.folded, idOf(this.#evidence.everyday, word.folded) >= 0),
        term: word.stop ? undefined : this.#find(word.term),
        root: this.#find(word.root),
      };
      this.#words.set(word, known);
    }
    return known;
  }

  readonly byId = memoise((id: number): KnownTerm => {
    const term = stringAt(this.#evidence.terms, id);
    const vectors = this.#vectors;
    const row = vectors ? idOf(vectors.terms, term) : -1;
    const known: KnownTerm = { term, id, row, vectorLength: 0, neighbours: [] };
    if (!vectors || row < 0) return known;
    const vector = new Float32Array(vectors.words.dimensions);
    addVector(vector, vectors.words, row);
    known.vectorLength = normalise(vector);
    for (let at = vectors.neighbours.starts[row]; at < vectors.neighbours.starts[row + 1]; at++) {
      const neighbour = idOf(this.#evidence.terms, stringAt(vectors.terms, vectors.neighbours.items[at]));
      if (neighbour >= 0) known.neighbours.push({ id: neighbour, nearness: vectors.nearness[at] });
    }
    return known;
  });

  #find(term: string | undefined): KnownTerm | undefined {
    const id = term === undefined ? -1 : idOf(this.#evidence.terms, term);
    return id < 0 ? undefined : this.byId(id);
  }
}
