import { Analyser, type Filters, type VisitWord } from "../analyser.ts";

/** An analyser for scripts that the tokenizer alone would split wrongly. */
export class PreparedAnalyser extends Analyser {
  readonly #prepare: (text: string) => string;

  /** `prepare` must keep the text's length, so that offsets hold. */
  constructor(filters: Filters, prepare: (text: string) => string) {
    super(filters);
    this.#prepare = prepare;
  }

  override scan(text: string, visit: VisitWord): void {
    super.scan(this.#prepare(text), visit);
  }
}

/** Where the zero-width non-joiner only shapes a letter, it becomes the joiner, which stands inside words. */
export const keepNonJoiners = (text: string): string => text.replaceAll("\u200c", "\u200d");

/** The time that Node's segmenter takes grows with the square of a run's length. */
const LONGEST_RUN = 400;

/** An analyser for scripts without spaces, which finds words by dictionary, a stretch at a time. */
export class SegmentingAnalyser extends Analyser {
  override scan(text: string, visit: VisitWord): void {
    for (let from = 0; from < text.length; ) {
      let stretch = text.slice(from, from + LONGEST_RUN);
      if (from + LONGEST_RUN < text.length) stretch = /^.*[\s\p{P}]/su.exec(stretch)?.[0] ?? stretch;
      const offset = from;
      super.scan(stretch, (word, start, end) => visit(word, offset + start, offset + end));
      from += stretch.length;
    }
  }
}
