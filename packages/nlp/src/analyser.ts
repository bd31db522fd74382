import { forEachWord } from "./tokenizer.ts";
import { WordCache } from "./word-cache.ts";

/** What the filters made of one written word. Equal words share one object. */
export interface Word {
  /** The word with case and marks folded away. */
  readonly folded: string;
  /** The folded word, stemmed. */
  readonly term: string;
  readonly stop: boolean;
  /** A coarser term, where the language has roots. It starts with √, so it never equals a stem. */
  readonly root?: string;
}

/** A term with its place in the text, in UTF-16 offsets; `end` is exclusive. */
export interface Token {
  term: string;
  start: number;
  end: number;
}

export type VisitWord = (word: Word, start: number, end: number) => void;

export interface Filters {
  fold(word: string): string;
  stem?(folded: string): string;
  root?(folded: string): string | undefined;
  /** Already folded. */
  stopWords?: ReadonlySet<string>;
  /** For scripts written without spaces: the locale whose dictionary finds the words. */
  segmentAs?: string;
}

/** A tokenizer and its filters. Each distinct word is filtered once. */
export class Analyser {
  readonly #filters: Filters;
  readonly #cache: WordCache<Word>;
  readonly #segmenter?: Intl.Segmenter;

  constructor(filters: Filters) {
    this.#filters = filters;
    this.#cache = new WordCache((written) => this.word(written));
    if (filters.segmentAs) this.#segmenter = new Intl.Segmenter(filters.segmentAs, { granularity: "word" });
  }

  word(written: string): Word {
    const { fold, stem, stopWords } = this.#filters;
    const folded = fold(written);
    const stop = folded === "" || stopWords?.has(folded) === true;
    const root = stop ? undefined : this.#filters.root?.(folded);
    return { folded, term: stop || !stem ? folded : stem(folded), stop, root: root && `√${root}` };
  }

  /** Visits every word in order, stop words too. */
  scan(text: string, visit: VisitWord): void {
    const cache = this.#cache;
    forEachWord(text, this.#segmenter, (start, end, hash) => visit(cache.get(text, start, end, hash), start, end));
  }

  tokens(text: string): Token[] {
    const tokens: Token[] = [];
    this.scan(text, ({ term, stop }, start, end) => {
      if (!stop) tokens.push({ term, start, end });
    });
    return tokens;
  }

  terms(text: string): string[] {
    const terms: string[] = [];
    this.scan(text, ({ term, stop }) => {
      if (!stop) terms.push(term);
    });
    return terms;
  }
}
