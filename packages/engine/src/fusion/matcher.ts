import { VERSE_COUNT } from "@parms/corpus";
import { type Analyser, analyserFor } from "@parms/nlp";
import {
  accumulate,
  evaluate,
  fuseStreams,
  type Network,
  type Postings,
  picked,
  prunePostings,
  type Scored,
  topScores,
} from "@parms/ranking";
import { thesaurus } from "../data/ontologies.ts";
import type { Resources } from "../data/resources.ts";
import { CANDIDATE_FEATURES, CandidateReader } from "./candidates.ts";
import type { Evidence, GatheredEvidence } from "./evidence.ts";
import { DEPTH, type Described } from "./judge.ts";
import { KnownWords } from "./known-words.ts";
import { MEANING_FEATURES, type Nearness } from "./meaning.ts";
import type { MatchModel, WordVectors } from "./model.ts";
import { type AnalysedQuestion, analyseQuestion, describeTerm, TERM_FEATURE_COUNT } from "./question.ts";
import { verseBoosts } from "./verse-traits.ts";

/** The streams' counts as one list of weights for each term, with each verse's prior built in. */
export function weighEvidence({ evidence, counts, alignment }: GatheredEvidence, model: MatchModel): Postings {
  const weights = fuseStreams(counts, alignment, Object.values(model.streams));
  const boosts = verseBoosts(evidence.verseTraits, model.prior);
  for (let at = 0; at < weights.values.length; at++) weights.values[at] *= boosts[weights.documents[at]];
  return weights;
}

/** A term as common as "Allah" tells little, and reading all of its verses would be most of a question's time. */
const LONGEST_LIST = 1000;

/** As {@link weighEvidence}, with the commonest terms cut down to the verses where they weigh most. */
export function indexEvidence(
  gathered: GatheredEvidence,
  model: MatchModel,
): { evidence: Evidence; weights: Postings } {
  const { postings, kept } = prunePostings(weighEvidence(gathered, model), LONGEST_LIST);
  return { evidence: { ...gathered.evidence, sources: picked(gathered.evidence.sources, kept) }, weights: postings };
}

/** The stages that match a question's words against one language's evidence. Fitting runs the same ones. */
export class Matcher {
  readonly #analyser: Analyser;
  readonly evidence: Evidence;
  readonly #candidates: CandidateReader;
  readonly #words: KnownWords;
  readonly #row = new Float32Array(TERM_FEATURE_COUNT);
  readonly #scores = new Float32Array(VERSE_COUNT);

  constructor(resources: Resources, language: string, evidence: Evidence, vectors?: WordVectors) {
    this.#analyser = analyserFor(language);
    this.evidence = evidence;
    this.#candidates = new CandidateReader(evidence, vectors);
    // A word that the corpus lacks may still be a word, like "tyre", and must then not be corrected.
    const inWordNet = (word: string): boolean => thesaurus(resources)(word) !== undefined;
    this.#words = new KnownWords(language, evidence, vectors, language === "en" ? inWordNet : undefined);
  }

  analyse(question: string, correct = true): AnalysedQuestion {
    return analyseQuestion(question, this.#analyser, this.evidence, this.#words, correct);
  }

  weigh(question: AnalysedQuestion, network: Network): void {
    for (const term of question.terms) {
      describeTerm(this.#row, term, question, this.evidence);
      term.weight = Math.exp(evaluate(network, this.#row));
    }
  }

  /** Every verse's score, in an array that the next call overwrites. */
  score({ terms }: AnalysedQuestion, weights: Postings): Float32Array {
    const scores = this.#scores.fill(0);
    for (const { known, weight } of terms) accumulate(scores, weights, known.id, weight);
    return scores;
  }

  /** Describes the best matches and, given an encoder's view, the verses nearest in meaning too. */
  describe(question: AnalysedQuestion, scores: Float32Array, matches: Scored[], nearness?: Nearness): Described {
    const candidates = nearness ? withNearest(matches, nearness, scores) : matches;
    const width = CANDIDATE_FEATURES.length + (nearness ? MEANING_FEATURES.length : 0);
    const rows = new Float32Array(candidates.length * width);
    if (candidates.length > 0) this.#candidates.describe(rows, width, question, scores, candidates);
    nearness?.describe(rows, width, candidates);
    return { candidates, rows, width };
  }
}

function withNearest(matches: readonly Scored[], nearness: Nearness, scores: Float32Array): Scored[] {
  const matched = new Set(matches.map(({ document }) => document));
  const others = topScores(nearness.scores, Math.max(DEPTH, matches.length)).filter(
    ({ document }) => !matched.has(document),
  );
  return [...matches, ...others.map(({ document }) => ({ document, score: scores[document] }))];
}
