import type { Analyser } from "@parms/nlp";
import { total } from "../rank/fields.ts";

type Bag = Map<string, number>;

/** A direct answer takes up the question at once. */
const OPENING = 250;
const GRAM = 4;

function bagOf(items: Iterable<string>): Bag {
  const bag: Bag = new Map();
  for (const item of items) bag.set(item, (bag.get(item) ?? 0) + 1);
  return bag;
}

/** A text as stems, as roots, as pairs of stems and as runs of letters. */
function viewsOf(text: string, analyser: Analyser): Bag[] {
  const [stems, roots, grams]: string[][] = [[], [], []];
  analyser.scan(text, ({ term, root, folded, stop }) => {
    if (stop) return;
    stems.push(term);
    roots.push(root ?? term);
    const word = ` ${folded} `;
    for (let at = 0; at + GRAM <= word.length; at++) grams.push(word.slice(at, at + GRAM));
  });
  return [stems, roots, stems.slice(1).map((stem, before) => `${stems[before]} ${stem}`), grams].map(bagOf);
}

/** Cosine, with an item weighing less the more candidates have it: that discounts a site's formulas with no list of them. */
function cosineAmong(candidates: readonly Bag[]): (a: Bag, b: Bag) => number {
  const holders = bagOf(candidates.flatMap((bag) => [...bag.keys()]));
  const weight = (item: string, count: number): number =>
    Math.log1p(count) * Math.log(Math.max(6, candidates.length + 1) / Math.max(1.5, holders.get(item) ?? 0));
  const sizes = new Map<Bag, number>();
  const sizeOf = (bag: Bag): number => {
    if (!sizes.has(bag))
      sizes.set(bag, Math.sqrt(total([...bag].map(([item, count]) => weight(item, count) ** 2))) || 1);
    return sizes.get(bag) as number;
  };
  return (a, b) => {
    let sum = 0;
    for (const [item, count] of a) if (b.has(item)) sum += weight(item, count) * weight(item, b.get(item) as number);
    return sum / sizeOf(a) / sizeOf(b);
  };
}

/** Each measure as it is, and against the best of the other candidates. */
function withRivals(measure: readonly number[]): number[][] {
  const [best, second = best / 2] = measure.toSorted((a, b) => b - a);
  return [[...measure], measure.map((value) => value - (value === best ? second : best))];
}

/** A row of features for each candidate. `cosines` are an encoder's, from the question to each. */
export function describeCandidates(
  question: string,
  candidates: readonly string[],
  analyser: Analyser,
  cosines?: readonly number[],
): number[][] {
  const [asked, subject] = [question, question.split("\n")[0]].map((text) => viewsOf(text, analyser));
  const wholes = candidates.map((text) => viewsOf(text, analyser));
  const openings = candidates.map((text) => viewsOf(text.slice(0, OPENING), analyser));
  const measures = asked.map((_, view) => {
    const cosine = cosineAmong(wholes.map((views) => views[view]));
    const between = (from: Bag[], to: Bag[][]): number[] =>
      to.map((views) => 4 * Math.sqrt(cosine(from[view], views[view])));
    return { between, toQuestion: between(asked, wholes) };
  });
  const mean = (columns: readonly number[][]): number[] =>
    candidates.map((_, at) => total(columns.map((column) => column[at])) / columns.length);
  const overall = (from: Bag[], to: Bag[][]): number[] => mean(measures.map(({ between }) => between(from, to)));
  const together = mean(measures.map(({ toQuestion }) => toQuestion));
  const order = [...candidates.keys()].sort((a, b) => together[b] - together[a]);
  const [first, second = first] = order;
  const [toFirst, toSecond] = [first, second].map((leader) => overall(wholes[leader], wholes));
  const lengths = candidates.map(({ length }) => Math.log((100 + length) / 700));
  const columns = [
    ...measures.map(({ toQuestion }) => toQuestion),
    ...withRivals(together),
    ...withRivals(overall(subject, wholes)),
    ...withRivals(overall(asked, openings)),
    ...withRivals(cosines ? cosines.map((cosine) => 3 * cosine) : together.map(() => 0)),
    together.map((_, at) => Number(at === first)),
    together.map((_, at) => Number(order.indexOf(at) === 1)),
    together.map((_, at) => (at !== first ? toFirst[at] : first === second ? together[at] : toSecond[at])),
    lengths,
    lengths.map(() => Math.log((30 + question.length) / 300)),
  ];
  return candidates.map((_, at) => columns.map((column) => column[at]));
}
