import { suraOf, VERSE_COUNT } from "@parms/corpus";
import { addVector, dot, normalise, type Scored, stringCount } from "@parms/ranking";
import type { Evidence } from "./evidence.ts";
import type { WordVectors } from "./model.ts";
import type { AnalysedQuestion } from "./question.ts";
import { TERM_TRAITS } from "./term-traits.ts";
import { VERSE_TRAITS } from "./verse-traits.ts";

/** Features whose worth depends on the kind of question: a letter on daily life, or a study question on the text. */
const CROSSED = ["gapToBest", "questions", "textCover", "bestQuestion", "wordVectors"];

/** What a candidate's final score is worked out from, in the order that they are written. */
export const CANDIDATE_FEATURES = [
  ...["match", "gapToBest", "length"],
  ...["previousVerse", "nextVerse", "nearbyVerses", "relatedVerses"],
  ...[
    "bestQuestion",
    "secondQuestion",
    "questionHeld",
    "textCover",
    "subjectCover",
    "cover",
    "textPhrases",
    "indexPhrases",
  ],
  "wordVectors",
  ...VERSE_TRAITS,
  ...CROSSED.flatMap((name) => [`${name} × modern`, `${name} × length`]),
];

const CROSSED_AT = CROSSED.map((name) => CANDIDATE_FEATURES.indexOf(name));

/** Looks closely at the few verses that match best: single lines, word order, neighbours and meaning. */
export class CandidateReader {
  readonly #evidence: Evidence;
  readonly #vectors?: WordVectors;
  /** By term: its position among the question's terms, counted from 1. Cleared after each question. */
  readonly #slots: Uint16Array;
  readonly #rarity: Float32Array;
  readonly #meaning: Float32Array;

  constructor(evidence: Evidence, vectors: WordVectors | undefined) {
    this.#evidence = evidence;
    this.#vectors = vectors;
    this.#slots = new Uint16Array(stringCount(evidence.terms));
    this.#rarity = new Float32Array(this.#slots.length);
    for (let term = 0; term < this.#rarity.length; term++)
      this.#rarity[term] = 1.3 + evidence.termTraits[term * TERM_TRAITS.length];
    this.#meaning = new Float32Array(vectors?.words.dimensions ?? 0);
  }

  /** Writes a row of `width` for each candidate, starting with {@link CANDIDATE_FEATURES}. */
  describe(
    rows: Float32Array,
    width: number,
    question: AnalysedQuestion,
    scores: Float32Array,
    candidates: readonly Scored[],
  ): void {
    const { terms, sequence } = question;
    const { verseTraits, related } = this.#evidence;
    const shares = this.#prepare(question);
    const followers = new Uint16Array(terms.length + 1);
    for (let at = 1; at < sequence.length; at++) followers[sequence[at - 1] + 1] ||= sequence[at] + 1;
    const seen = new Int32Array(2 * terms.length + 2).fill(-1);
    // How much commoner the question's terms are in the question index than in the text itself.
    let modern = 0;
    for (let at = 0; at < terms.length; at++) {
      const traits = terms[at].known.id * TERM_TRAITS.length;
      modern += 4 * shares[at + 1] * (this.#evidence.termTraits[traits + 1] - this.#evidence.termTraits[traits + 2]);
    }
    const best = candidates[0].score || 1;
    const length = Math.log1p(question.wordCount) - 2.5;
    for (let number = 0; number < candidates.length; number++) {
      const { document: verse, score } = candidates[number];
      const near = (step: number): number => {
        const other = verse + step;
        return other >= 0 && other < VERSE_COUNT && suraOf(other) === suraOf(verse) ? scores[other] / best : 0;
      };
      let kin = 0;
      for (let at = related.starts[verse]; at < related.starts[verse + 1]; at++)
        kin = Math.max(kin, scores[related.items[at]]);
      let at = number * width;
      rows[at++] = score / 10;
      rows[at++] = (score - best) / 4;
      rows[at++] = length;
      rows[at++] = near(-1);
      rows[at++] = near(1);
      rows[at++] = (near(-3) + near(-2) + near(2) + near(3)) / 2;
      rows[at++] = kin / best;
      at = this.#compareLines(rows, at, verse, shares, followers, seen);
      rows[at++] = this.#vectors ? 2 * dot(this.#vectors.verses, verse, this.#meaning) : 0;
      for (let trait = 0; trait < VERSE_TRAITS.length; trait++)
        rows[at++] = verseTraits[verse * VERSE_TRAITS.length + trait];
      for (const feature of CROSSED_AT) {
        rows[at++] = rows[number * width + feature] * modern;
        rows[at++] = rows[number * width + feature] * length;
      }
    }
    for (const { known } of terms) this.#slots[known.id] = 0;
  }

  /** Marks the question's terms, sums its word vectors, and returns each term's share of its weight. */
  #prepare({ terms }: AnalysedQuestion): Float32Array {
    const shares = new Float32Array(terms.length + 1);
    let total = 0;
    this.#meaning.fill(0);
    for (let at = 0; at < terms.length; at++) {
      const { known, weight, origin } = terms[at];
      this.#slots[known.id] = at + 1;
      shares[at + 1] = weight * this.#rarity[known.id];
      if (origin !== "root") total += shares[at + 1];
      if (this.#vectors && known.row >= 0) addVector(this.#meaning, this.#vectors.words, known.row, weight);
    }
    normalise(this.#meaning);
    for (let at = 1; at < shares.length; at++) shares[at] /= total || 1;
    return shares;
  }

  /** A line agrees with the question as far as each holds the other's weight. `seen` stops a term from counting twice. */
  #compareLines(
    rows: Float32Array,
    offset: number,
    verse: number,
    shares: Float32Array,
    followers: Uint16Array,
    seen: Int32Array,
  ): number {
    const { starts, items } = this.#evidence.lines;
    const slots = this.#slots;
    const rarity = this.#rarity;
    const first = this.#evidence.firstLines[verse];
    let best = 0;
    let second = 0;
    let mostHeld = 0;
    let textCover = 0;
    let subjectCover = 0;
    let cover = 0;
    let textPhrases = 0;
    let indexPhrases = 0;
    for (let line = first, last = this.#evidence.firstLines[verse + 1]; line < last; line++) {
      let shared = 0;
      let held = 0;
      let phrases = 0;
      let previous = 0;
      for (let at = starts[line], end = starts[line + 1]; at < end; at++) {
        const term = items[at];
        const slot = slots[term];
        if (slot === 0) {
          previous = 0;
          continue;
        }
        if (seen[2 * slot] !== line) {
          seen[2 * slot] = line;
          shared += shares[slot];
          held += rarity[term];
          if (seen[2 * slot + 1] !== verse) cover += shares[slot];
          seen[2 * slot + 1] = verse;
        }
        if (followers[previous] === slot) phrases += Math.min(shares[slot], shares[previous]);
        previous = slot;
      }
      if (shared === 0) continue;
      if (line === first) [textCover, textPhrases] = [shared, phrases];
      else indexPhrases += phrases;
      if (line === first + 1) subjectCover = shared;
      if (line <= first + 1) continue;
      let whole = 1;
      for (let at = starts[line], end = starts[line + 1]; at < end; at++) whole += rarity[items[at]];
      const agreement = Math.sqrt((shared * held) / whole);
      second = Math.max(second, Math.min(best, agreement));
      best = Math.max(best, agreement);
      mostHeld = Math.max(mostHeld, held / whole);
    }
    let at = offset;
    rows[at++] = 3 * best;
    rows[at++] = 3 * second;
    rows[at++] = 2 * mostHeld;
    rows[at++] = 2 * textCover;
    rows[at++] = 2 * subjectCover;
    rows[at++] = 2 * cover;
    rows[at++] = 2 * Math.sqrt(textPhrases);
    rows[at++] = 2 * Math.sqrt(indexPhrases);
    return at;
  }
}
