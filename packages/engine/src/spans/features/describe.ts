import { lazy } from "@parms/common";
import { documentFrequency } from "@parms/ranking";
import { TRAITS, traitBit } from "../lore/grammar.ts";
import type { Lore } from "../lore/lore.ts";
import type { Asked } from "./asked.ts";
import { Columns, highest } from "./columns.ts";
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

/** The share of the question's weight that is in the passage's own words. */
function coverage({ weights }: Asked, { terms }: Placed): number {
  let [found, total] = [0, 1e-6];
  for (const [term, weight] of weights) {
    total += weight;
    if (terms.includes(term)) found += weight;
  }
  return found / total;
}

/** Each word's match with the question in each way, alone and with its neighbours, phrase and clause. */
function matchColumns(make: Columns, matches: readonly Float32Array[], { phrase, clause }: Placed): Float32Array[] {
  return matches.flatMap((match) => [
    match,
    make.relative(match, 0.3),
    make.trace(match, 1),
    make.trace(match, -1),
    make.relative(make.pooled(match, phrase), 0.3),
    make.relative(make.pooled(match, clause), 0.3),
  ]);
}

/** How well each word's verse matches in each way, and overall how the verses before and after it do. */
function verseColumns(make: Columns, scores: readonly Float32Array[], { verse }: Placed): Float32Array[] {
  const shares = scores.map((each) => make.relative(each, 0.1));
  const sharp = make.relative(shares[shares.length - 1], 0.1);
  const ofVerse = make.blank();
  for (let word = 0; word < sharp.length; word++) ofVerse[verse[word]] = sharp[word];
  const beside = [-1, 1].map((step) => make.of((word) => ofVerse[verse[word] + step] ?? 0));
  return [...shares, scores[scores.length - 1], sharp, ...beside];
}

/** What each word is and where it stands, whatever the question. */
function placeColumns(make: Columns, lore: Lore, { count, places, terms, verse, clause }: Placed): Float32Array[] {
  const ofStem = (measure: (stem: number) => number): Float32Array =>
    make.of((word) => (terms[2 * word] < 0 ? 0 : measure(terms[2 * word])));
  return [
    ofStem((stem) => lore.rarity[stem]),
    ofStem((stem) => Math.log1p(lore.vectorLengths[stem]) / 2),
    ofStem((stem) => Math.log1p(documentFrequency(lore.streams[0], stem)) / 6),
    make.of((word) => Number(places[word] < 0)),
    make.of((word) => word / count),
    make.of((word) => Number(verse[word] === 0)),
    ...[verse, clause].flatMap((groups) => [make.depth(groups, 1), make.depth(groups, -1)]),
  ];
}

/** The first traits are pauses, and are also given of the word before. The rest are also given of the word after. */
const PAUSE_TRAITS = 3;

function rowsOf(columns: readonly Float32Array[], types: readonly number[], placed: Placed): Float32Array {
  const { count, traits, folded } = placed;
  const groups = folded.map((form) => particleGroups().get(form) ?? -1);
  const flags = 2 * TRAITS.length + 2 * PARTICLE_GROUPS;
  const width = columns.length + types.length + flags;
  const rows = new Float32Array(count * width);
  for (let word = 0; word < count; word++) {
    const before = word > 0 ? traits[word - 1] : traitBit("verseEnd");
    const after = word + 1 < count ? traits[word + 1] : 0;
    let at = word * width;
    for (let each = 0; each < columns.length; each++) rows[at++] = columns[each][word];
    for (let type = 0; type < types.length; type++) rows[at++] = types[type];
    for (let bit = 0; bit < TRAITS.length; bit++) rows[at++] = (traits[word] >> bit) & 1;
    for (let bit = 0; bit < PAUSE_TRAITS; bit++) rows[at++] = (before >> bit) & 1;
    for (let bit = PAUSE_TRAITS; bit < TRAITS.length; bit++) rows[at++] = (after >> bit) & 1;
    if (groups[word] >= 0) rows[at + groups[word]] = 1;
    if (word + 1 < count && groups[word + 1] >= 0) rows[at + PARTICLE_GROUPS + groups[word + 1]] = 1;
  }
  return rows;
}

export function describePair(lore: Lore, asked: Asked, placed: Placed): Description {
  const { count, places } = placed;
  const make = new Columns(count);
  const matches = wordMatches(make, lore, asked, placed);
  const verses = asked.verses.map((scores) =>
    make.of((word) => (places[word] < 0 ? 0 : Math.max(0, scores[lore.verseAt[places[word]]]))),
  );
  const columns = [
    ...matchColumns(make, matches, placed),
    ...verseColumns(make, verses, placed),
    ...placeColumns(make, lore, placed),
  ];
  const covered = coverage(asked, placed);
  const bests = [...matches, ...verses].map(highest);
  // Where the passage is not the Quran's, only its own words can tell whether it answers.
  const isOutside = places.filter((place) => place < 0).length > count / 2;
  const outside = [1, covered, bests[0], bests[2]].map((value) => (isOutside ? value : 0));
  // The passage's length is left out: QRCD has no single verses, and it would count against them.
  const whole = [...asked.types, ...asked.peaks, Math.log1p(asked.weights.size) / 3, covered, ...bests, ...outside];
  return { rows: rowsOf(columns, asked.types, placed), whole: Float32Array.from(whole) };
}
