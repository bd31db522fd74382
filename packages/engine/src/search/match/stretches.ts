import type { VerseId } from "@parms/corpus";
import type { Span, VerseSpans } from "../../data/verse.ts";
import type { TextIndex } from "../text/text-index.ts";
import { type Grade, gradeOf, NO_MATCH } from "./grade.ts";
import type { Matcher } from "./matcher.ts";

/** Positions in a text from the first to the last, and how far they are from what was typed. */
interface Stretch {
  first: number;
  last: number;
  cost: number;
}

interface PlacedText {
  index: Pick<TextIndex, "verses" | "verseStarts" | "starts" | "ends">;
  side: keyof VerseSpans;
}

/** Within a verse, stretches whose costs differ by no more than this are all counted. */
const AS_GOOD = 3;

/** Matches that were found by other means. One that runs over several verses is a hit in each. */
export function stretchesOf({ index, side }: PlacedText, stretches: readonly Stretch[], kind: number): Matcher {
  const { verses, verseStarts, starts, ends } = index;
  const found = new Map<VerseId, { cost: number; spans: Span[] }>();
  for (const { first, last, cost } of stretches) {
    for (let verse = verses[first]; verse <= verses[last]; verse++) {
      const [from, to] = [Math.max(first, verseStarts[verse]), Math.min(last, verseStarts[verse + 1] - 1)];
      if (from > to) continue;
      const span = { start: starts[from], end: ends[to] };
      const known = found.get(verse);
      if (!known) found.set(verse, { cost, spans: [span] });
      else if (cost < known.cost - AS_GOOD) found.set(verse, { cost, spans: [span] });
      else if (cost <= known.cost + AS_GOOD)
        found.set(verse, { cost: Math.min(cost, known.cost), spans: [...known.spans, span] });
    }
  }
  const gradeFor = ({ cost, spans }: { cost: number; spans: Span[] }): Grade => gradeOf(kind, cost, spans.length);
  return {
    cost: found.size,
    all: () => ({ verses: [...found.keys()], grades: [...found.values()].map(gradeFor) }),
    test(verse, marks) {
      const own = found.get(verse);
      if (own) marks?.[side].push(...own.spans);
      return own ? gradeFor(own) : NO_MATCH;
    },
  };
}
