import { type Bags, bagsOfAnyLanguage } from "./associations.ts";
import type { Reference } from "./fit.ts";

/** Verses that share less of their terms than this cannot have one translation. */
const UNLIKE = 0.25;
/** Texts that share this much are one text, perhaps retyped. */
const ALIKE = 0.75;
/** Shorter texts are often alike by right, so they count only beside each other. */
const FEWEST_TERMS = 11;

function overlap(a: readonly number[], b: readonly number[]): number {
  const shared = a.filter((term) => b.includes(term)).length;
  return shared / (a.length + b.length - shared);
}

/** The verse before, and the earlier verses that share one of this verse's rarest terms. */
function candidatesFor(verse: number, { termsOf, versesOf }: Bags): Set<number> {
  const terms = termsOf[verse].length < FEWEST_TERMS ? [] : termsOf[verse];
  const lists = terms.map((term) => versesOf[term]).filter(({ length }) => length > 1);
  const rarest = lists.sort((a, b) => a.length - b.length).slice(0, 2);
  return new Set([verse - 1, ...rarest.flat()].filter((other) => other >= 0 && other < verse));
}

/** Pairs of verses that have one text although they say different things. Refrains are alike, and pass. */
export function findDuplicates(verses: readonly string[], reference: Reference): [number, number][] {
  const bags = bagsOfAnyLanguage(verses);
  return bags.termsOf.flatMap((terms, verse) =>
    [...candidatesFor(verse, bags)]
      .filter(
        (other) =>
          Math.min(terms.length, bags.termsOf[other].length) >=
          ALIKE * Math.max(terms.length, bags.termsOf[other].length),
      )
      .filter((other) => overlap(terms, bags.termsOf[other]) >= ALIKE)
      .filter((other) => overlap(reference.termsOf[verse], reference.termsOf[other]) < UNLIKE)
      .map((other): [number, number] => [other, verse]),
  );
}
