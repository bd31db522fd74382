import type { Random } from "@parms/common";
import { VERSE_COUNT } from "@parms/corpus";
import { logistic, type Postings, rarities, relativeLengths, type StreamWeights } from "@parms/ranking";
import type { GatheredEvidence } from "../../../../packages/engine/src/fusion/evidence.ts";
import { type Matcher, weighEvidence } from "../../../../packages/engine/src/fusion/matcher.ts";
import type { MatchModel } from "../../../../packages/engine/src/fusion/model.ts";
import { describeTerm, TERM_FEATURE_COUNT } from "../../../../packages/engine/src/fusion/question.ts";
import { VERSE_TRAITS, verseBoosts } from "../../../../packages/engine/src/fusion/verse-traits.ts";
import { Adam } from "./adam.ts";
import { cycle, NetworkTrainer, softmaxSlopes } from "./network.ts";
import type { Example } from "./sets.ts";

const STEPS = 70;
const BATCH = 192;
const UNITS = 0;

/** Each stream has four free parameters, mapped so that its weights stay in range. */
function streamWeights(free: readonly number[], stream: number): StreamWeights {
  const [own, shared, saturation, lengthBias] = free.slice(4 * stream);
  return {
    own: 0.3 * Math.exp(own),
    shared: 0.3 * Math.exp(shared),
    saturation: 1.5 * Math.exp(saturation),
    lengthBias: logistic(lengthBias),
  };
}

/** Carries the loss's slope in each fused weight back to the streams' free parameters: `fuseStreams`, differentiated. */
function learnStreams(
  { counts, alignment }: GatheredEvidence,
  model: MatchModel,
  slopes: Float32Array,
  terms: Set<number>,
  gradient: Float64Array,
): void {
  const all = Object.values(model.streams);
  const unionRarity = rarities(alignment.union);
  const together = new Float32Array(slopes.length);
  const lengths = counts.map(relativeLengths);
  for (const isSecondPass of [false, true]) {
    counts.forEach((stream, number) => {
      const { own, shared, saturation, lengthBias } = all[number];
      const rarity = rarities(stream);
      const places = alignment.places[number];
      for (const term of terms) {
        for (let at = stream.starts[term], end = stream.starts[term + 1]; at < end; at++) {
          const length = lengths[number][stream.documents[at]];
          const norm = 1 - lengthBias + lengthBias * length;
          const x = stream.values[at] / norm;
          const place = places[at];
          if (!isSecondPass) {
            together[place] += shared * x;
            continue;
          }
          const alone = (slopes[place] * own * rarity[term] * x) / (x + saturation);
          const bend = (alone * saturation) / (x + saturation);
          const joint = (slopes[place] * unionRarity[term] * shared * x) / (together[place] + 1) ** 2;
          gradient[4 * number] += alone;
          gradient[4 * number + 1] += joint;
          gradient[4 * number + 2] -= bend;
          gradient[4 * number + 3] -= ((bend + joint) * (length - 1) * lengthBias * (1 - lengthBias)) / norm;
        }
      }
    });
  }
}

/** Adds one term's share of the slopes in the weights, and returns the slope in the term's own weight. */
function learnTerm(
  { starts, documents, values }: Postings,
  term: number,
  weight: number,
  scoreSlopes: Float32Array,
  slopes: Float32Array,
): number {
  let own = 0;
  for (let at = starts[term], end = starts[term + 1]; at < end; at++) {
    const slope = scoreSlopes[documents[at]];
    own += slope * values[at];
    slopes[at] += slope * weight;
  }
  return own;
}

/** Fits the weights of streams, verses and terms together, by a softmax over all verses. */
export function fitMatch(
  gathered: GatheredEvidence,
  names: readonly string[],
  matcher: Matcher,
  examples: readonly Example[],
  random: Random,
): MatchModel {
  const free = new Array<number>(4 * names.length).fill(0);
  const prior = new Array<number>(VERSE_TRAITS.length).fill(0);
  const [streamSteps, priorSteps] = [new Adam(free), new Adam(prior)];
  const trainer = new NetworkTrainer(TERM_FEATURE_COUNT, UNITS, random);
  trainer.network.weights[0] = -1.2;
  const current = (): MatchModel => ({
    streams: Object.fromEntries(names.map((name, stream) => [name, streamWeights(free, stream)])),
    prior,
    terms: trainer.network,
  });
  const answerable = examples
    .filter(({ groups }) => groups.length > 0)
    .map((example) => ({ ...example, question: matcher.analyse(example.text) }));
  const meanWeight = answerable.reduce((sum, { weight }) => sum + weight, 0) / answerable.length;
  const supply = cycle(answerable, random);
  const row = new Float32Array(TERM_FEATURE_COUNT);
  const { verseTraits } = gathered.evidence;
  for (let step = 0; step < STEPS; step++) {
    const model = current();
    const weights = weighEvidence(gathered, model);
    const slopes = new Float32Array(weights.values.length);
    const used = new Set<number>();
    for (let count = 0; count < BATCH; count++) {
      const { question, groups, weight } = supply.next().value;
      const share = weight / meanWeight / BATCH;
      matcher.weigh(question, model.terms);
      const scores = matcher.score(question, weights);
      softmaxSlopes(scores, groups);
      for (const term of question.terms) {
        used.add(term.known.id);
        const slope = learnTerm(weights, term.known.id, term.weight * share, scores, slopes);
        describeTerm(row, term, question, gathered.evidence);
        trainer.learn(row, 0, slope * term.weight * share);
      }
    }
    const boosts = verseBoosts(verseTraits, prior);
    const verseSlopes = new Float64Array(VERSE_COUNT);
    for (let at = 0; at < slopes.length; at++) {
      verseSlopes[weights.documents[at]] += slopes[at] * weights.values[at];
      slopes[at] *= boosts[weights.documents[at]];
    }
    verseTraits.forEach((trait, at) => {
      priorSteps.gradient[at % prior.length] += trait * verseSlopes[Math.floor(at / prior.length)];
    });
    learnStreams(gathered, model, slopes, used, streamSteps.gradient);
    const rate = Math.min(1, 2 - (2 * step) / STEPS);
    streamSteps.step(0.12 * rate, 0.003);
    priorSteps.step(0.015 * rate);
    trainer.step(0.05 * rate, 0.003);
  }
  return current();
}
