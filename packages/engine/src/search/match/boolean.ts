import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import type { Edition } from "../../data/editions.ts";
import { both, either, FILTERED, type Grade, gradeOf, isCloser, KIND, NO_MATCH } from "./grade.ts";
import { entries, type Found, keepMatching, type Marks, type Matcher, NOTHING } from "./matcher.ts";

const CLOSEST = gradeOf(KIND.exact, 0, 0);

class Every implements Matcher {
  readonly cost: number;
  readonly #parts: Matcher[];

  constructor(parts: readonly Matcher[]) {
    this.#parts = parts.toSorted((a, b) => a.cost - b.cost);
    this.cost = this.#parts[0].cost;
  }

  all(): Found {
    const { verses, grades } = this.#parts[0].all();
    const found: Found = { verses: [], grades: [] };
    for (let at = 0; at < verses.length; at++) {
      const grade = this.#testFrom(1, grades[at], verses[at]);
      if (grade === NO_MATCH) continue;
      found.verses.push(verses[at]);
      found.grades.push(grade);
    }
    return found;
  }

  #testFrom(first: number, soFar: Grade, verse: VerseId, marks?: Marks): Grade {
    let grade = soFar;
    for (let at = first; at < this.#parts.length; at++) {
      const own = this.#parts[at].test(verse, marks);
      if (own === NO_MATCH) return NO_MATCH;
      grade = both(grade, own);
    }
    return grade;
  }

  test(verse: VerseId, marks?: Marks): Grade {
    const grade = this.#testFrom(0, FILTERED, verse);
    return marks && grade !== NO_MATCH ? this.#testFrom(0, FILTERED, verse, marks) : grade;
  }
}

function union(parts: readonly Matcher[], combine: (a: Grade, b: Grade) => Grade): Found {
  const [found, ...others] = parts.map((part) => part.all());
  for (let at = 0; at < found.verses.length; at++) entries[found.verses[at]] = at + 1;
  for (const { verses, grades } of others) {
    for (let at = 0; at < verses.length; at++) {
      const entry = entries[verses[at]] - 1;
      if (entry >= 0) found.grades[entry] = combine(found.grades[entry], grades[at]);
      else {
        entries[verses[at]] = found.verses.push(verses[at]);
        found.grades.push(grades[at]);
      }
    }
  }
  for (const verse of found.verses) entries[verse] = 0;
  return found;
}

const totalCost = (parts: readonly Matcher[]): number => parts.reduce((sum, { cost }) => sum + cost, 0);

export function everyOf(parts: readonly Matcher[]): Matcher {
  return parts.length > 1 ? new Every(parts) : (parts[0] ?? NOTHING);
}

/** Alternatives that the user gave: what each finds is counted and marked. */
export function anyOf(parts: readonly Matcher[]): Matcher {
  if (parts.length < 2) return parts[0] ?? NOTHING;
  return {
    cost: totalCost(parts),
    all: () => union(parts, either),
    test: (verse, marks) =>
      parts.reduce((grade, part) => {
        const own = part.test(verse, marks);
        return own === NO_MATCH ? grade : grade === NO_MATCH ? own : either(grade, own);
      }, NO_MATCH),
  };
}

/** Rival readings of the same words: only the closest counts, and the first of equally close ones. */
export function bestOf(parts: readonly Matcher[], editions?: readonly Edition[]): Matcher {
  if (parts.length < 2 && !editions) return parts[0] ?? NOTHING;
  return {
    cost: totalCost(parts),
    all: () => union(parts, (known, grade) => (isCloser(grade, known) ? grade : known)),
    test(verse, marks) {
      let best = NO_MATCH;
      let winner = 0;
      for (let at = 0; at < parts.length && (best === NO_MATCH || isCloser(CLOSEST, best)); at++) {
        const grade = parts[at].test(verse);
        if (grade === NO_MATCH || (best !== NO_MATCH && !isCloser(grade, best))) continue;
        best = grade;
        winner = at;
      }
      if (!marks || best === NO_MATCH) return best;
      if (editions) marks.edition = editions[winner];
      return parts[winner].test(verse, marks);
    },
  };
}

/** Accepts verses by their number alone, as filters do. */
export function versesWhere(accepts: (verse: VerseId) => boolean): Matcher {
  const matcher: Matcher = {
    cost: VERSE_COUNT,
    all: () => keepMatching(matcher, Array(VERSE_COUNT).keys()),
    test: (verse) => (accepts(verse) ? FILTERED : NO_MATCH),
  };
  return matcher;
}

export function not(part: Matcher): Matcher {
  return { ...versesWhere((verse) => part.test(verse) === NO_MATCH), cost: Number.MAX_SAFE_INTEGER };
}
