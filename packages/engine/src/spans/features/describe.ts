import { lazy } from "@parms/common";
import { TRAITS } from "../lore/grammar.ts";
import type { Lore } from "../lore/lore.ts";
import type { Asked } from "./asked.ts";
import { wordMatches } from "./matches.ts";
import type { Placed } from "./placed.ts";

/** What the built-in reader sees: a row of features for each word, and one for the pair as a whole. */
export interface Description {
  rows: Float32Array;
  whole: Float32Array;
}

/** Particles that open, join or close clauses, folded, in groups that behave alike. */
const PARTICLES = `ان انا انه انما انهم اني انك|الذين الذي التي|من|ما|لا لن لم ليس|قل قال قالوا قالت يقولون قلنا|اذا اذ لما لو لءن
|في علي الي عن مع عند|الا حتي لكن بل|ثم او ام|اولءك ذلك كذلك هذا تلك هو هم|يا ايها|الله ربك ربهم ربكم|لعلكم لعلهم كان كانوا كنتم|لقد قد`;
const PARTICLE_GROUPS = 15;

const particleGroups = lazy(() => {
  const groups = PARTICLES.split("|").map((group) => group.trim().split(" "));
  const forms = (word: string): string[] => [word, `و${word}`, `ف${word}`];
  return new Map(groups.flatMap((words, group) => words.flatMap(forms).map((form) => [form, group] as const)));
});

function highest(values: Float32Array): number {
  let best = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > best) best = values[at];
  return best;
}

/** For each word, the fading trace of the values before it (`step` 1) or after it (-1). */
function trace(values: Float32Array, step: 1 | -1, fading: number): Float32Array {
  const traced = new Float32Array(values.length);
  for (let at = step > 0 ? 1 : values.length - 2; at >= 0 && at < values.length; at += step)
    traced[at] = Math.max(values[at - step], fading * traced[at - step]);
  return traced;
}

/** For each word, the root of the sum of squares over its group. */
function pooled(values: Float32Array, groups: Int32Array): Float32Array {
  const [sums, result] = [new Float32Array(values.length), new Float32Array(values.length)];
  for (let at = 0; at < values.length; at++) sums[groups[at]] += values[at] * values[at];
  for (let at = 0; at < values.length; at++) result[at] = Math.sqrt(sums[groups[at]]);
  return result;
}

/** Each value as a share of the highest, or of `least` where all are low. */
function relative(values: Float32Array, least: number): Float32Array {
  const best = Math.max(least, highest(values));
  const shares = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) shares[at] = (values[at] / best) ** 2;
  return shares;
}

/** The share of the question's weight that is in the passage's own words. */
function coverage({ weights }: Asked, { terms }: Placed): number {
  let [found, total] = [0, 1e-6];
  for (const [term, weight] of weights) {
    total += weight;
    if (terms.includes(term)) found += weight;
  }
  return found / total;
}

export function describePair(lore: Lore, asked: Asked, placed: Placed): Description {
  const { count, places, terms, traits, verse, clause, phrase, folded } = placed;
  const columns: Float32Array[] = [];
  const column = (valueAt: (word: number) => number): Float32Array => {
    const values = new Float32Array(count);
    for (let word = 0; word < count; word++) values[word] = valueAt(word);
    return values;
  };
  const whole = [...asked.types, ...asked.peaks, Math.log1p(asked.weights.size) / 3, Math.log(count) / 4];
  whole.push(coverage(asked, placed));

  for (const match of wordMatches(lore, asked, placed)) {
    const pools = [phrase, clause].map((groups) => relative(pooled(match, groups), 0.3));
    columns.push(match, relative(match, 0.3), trace(match, 1, 0.8), trace(match, -1, 0.8), ...pools);
    whole.push(highest(match));
  }
  for (const scores of asked.verses) {
    const ofWord = column((word) => (places[word] < 0 ? 0 : Math.max(0, scores[lore.verseAt[places[word]]])));
    columns.push(relative(ofWord, 0.1));
    whole.push(highest(ofWord));
    if (scores !== asked.verses.at(-1)) continue;
    const sharp = relative(relative(ofWord, 0.1), 0.1);
    const ofVerse = new Float32Array(count + 2);
    for (let word = 0; word < count; word++) ofVerse[verse[word] + 1] = sharp[word];
    columns.push(ofWord, sharp, ...[0, 2].map((offset) => column((word) => ofVerse[verse[word] + offset])));
  }
  const verseSizes = pooled(new Float32Array(count).fill(1), verse);
  columns.push(
    column((word) => (terms[2 * word] < 0 ? 0 : lore.rarity[terms[2 * word]])),
    column((word) => (terms[2 * word] < 0 ? 0 : Math.log1p(lore.vectorLengths[terms[2 * word]]) / 2)),
    column((word) => word / count),
    column((word) => verseSizes[word] / 6),
    column((word) => Number(verse[word] === 0)),
  );

  const groups = folded.map((form) => particleGroups().get(form) ?? -1);
  const width = columns.length + asked.types.length + TRAITS.length + 12 + 2 * PARTICLE_GROUPS;
  const rows = new Float32Array(count * width);
  for (let word = 0; word < count; word++) {
    let at = word * width;
    for (let each = 0; each < columns.length; each++) rows[at++] = columns[each][word];
    for (let type = 0; type < asked.types.length; type++) rows[at++] = asked.types[type];
    for (let bit = 0; bit < TRAITS.length; bit++) rows[at++] = (traits[word] >> bit) & 1;
    // The pause before the word, and how the next one opens.
    for (let bit = 0; bit < 3; bit++) rows[at++] = ((word > 0 ? traits[word - 1] : 1) >> bit) & 1;
    for (let bit = 3; bit < 12; bit++) rows[at++] = ((word + 1 < count ? traits[word + 1] : 0) >> bit) & 1;
    if (groups[word] >= 0) rows[at + groups[word]] = 1;
    if (word + 1 < count && groups[word + 1] >= 0) rows[at + PARTICLE_GROUPS + groups[word + 1]] = 1;
  }
  return { rows, whole: Float32Array.from(whole) };
}
