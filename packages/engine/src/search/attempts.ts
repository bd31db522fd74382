import type { Edition } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { areOtherEnglish, editionsHolding, scriptOf } from "./languages.ts";
import { bestOf } from "./match/boolean.ts";
import type { Found, Matcher } from "./match/matcher.ts";
import { type Plan, planQuery, SHORTEST_ACROSS_VERSES } from "./plan.ts";
import { type Query, wantedLeaves, wantedWords, withLeaves, written } from "./query/syntax.ts";
import type { Tolerance } from "./sound.ts";
import { relaxed, respelt, unknownWords } from "./suggestions.ts";
import { isPattern } from "./text/searched-text.ts";

/** One run of a query. */
interface Attempt {
  query: Query;
  plan: Plan;
  matcher: Matcher;
  found: Found;
}

interface Scope {
  resources: Resources;
  shown: Edition;
  /** Those that the query names; often none. */
  editions: readonly Edition[];
  notes: Set<string>;
}

const MOST_SUGGESTIONS = 3;
const MOST_LANGUAGES = 3;
/** A word that another language has in so few verses may be Arabic that its translator kept. */
const LOANWORD_VERSES = 15;

/** Bare words also find their relatives. With any operator or filter, a query is taken at its word. */
export function attempt({ resources, shown, editions, notes }: Scope, query: Query, changes?: Partial<Plan>): Attempt {
  const plan: Plan = {
    resources,
    edition: editions[0] ?? shown,
    editionOnly: editions.length === 1 || (editions.length > 1 && editions[0] !== shown),
    reach: query.type === "words" ? "wide" : "literal",
    lenient: false,
    tolerance: undefined,
    fields: editions.length > 1 ? new Map() : undefined,
    streams: [],
    unknown: [],
    notes,
  };
  if (changes) Object.assign(plan, changes);
  let matcher = planQuery(plan, query);
  if (editions.length > 1) {
    const others = editions
      .slice(1)
      .map((edition) => planQuery({ ...plan, edition, editionOnly: true, unknown: [] }, query));
    matcher = bestOf([matcher, ...others], editions);
  }
  return { query, plan, matcher, found: matcher.all() };
}

const hasHits = ({ found }: Attempt): boolean => found.verses.length > 0;

function leniently(scope: Scope, { query }: Attempt): Attempt | undefined {
  const mayGain = wantedLeaves(query).some(
    (leaf) =>
      leaf.type !== "field" &&
      (leaf.words.length >= SHORTEST_ACROSS_VERSES || (leaf.type === "phrase" && scriptOf(leaf.words[0]) === "arabic")),
  );
  const second = mayGain ? attempt(scope, query, { lenient: true }) : undefined;
  if (!second || !hasHits(second)) return undefined;
  scope.notes.add(
    "No verse has the words just as typed. These have them in another spelling, or run on into the next verse.",
  );
  return second;
}

function bySound(scope: Scope, { query, plan }: Attempt, tolerance: Tolerance): Attempt | undefined {
  let changed = false;
  const sounded = withLeaves(query, (leaf) => {
    if (leaf.type === "field" || leaf.words.some((word) => scriptOf(word) !== "latin" || isPattern(word))) return leaf;
    if (query.type !== "words" && !plan.unknown.includes(leaf.words[0])) return leaf;
    changed = true;
    return { type: "field", field: "sound", value: leaf.words.join(" ") };
  });
  const second = changed ? attempt(scope, sounded, { tolerance }) : undefined;
  return second && hasHits(second) ? second : undefined;
}

function inAnotherLanguage(scope: Scope, query: Query, words: readonly string[]): Attempt | undefined {
  const editions = editionsHolding(scope.resources, words).filter(({ language }) => language !== scope.shown.language);
  for (const edition of editions.slice(0, MOST_LANGUAGES)) {
    const second = attempt(scope, query, { edition, editionOnly: true });
    if (hasHits(second)) return second;
  }
  return undefined;
}

/** Words that the searched text lacks, as those of another language or as a sound. */
function asForeign(scope: Scope, first: Attempt, hasSpellings: boolean): Attempt | undefined {
  const script = scriptOf(first.plan.unknown[0]);
  const typed = wantedWords(first.query).filter((word) => scriptOf(word) === script && !isPattern(word));
  const words = scope.editions.length > 0 ? [] : typed;
  if (words.length > 0 && scope.shown.language === "en" && areOtherEnglish(scope.resources, words)) {
    scope.notes.add("Other English translations use these words. Add edition:en to search them all.");
    return bySound(scope, first, "guessed");
  }
  const foreign = words.length > 0 ? inAnotherLanguage(scope, first.query, words) : undefined;
  const maybeSound = foreign ? foreign.found.verses.length <= LOANWORD_VERSES : !hasSpellings;
  return (maybeSound ? bySound(scope, first, "guessed") : undefined) ?? foreign;
}

/** Those of some queries that have hits, as they would be typed. */
function fruitful(scope: Scope, queries: readonly Query[]): string[] {
  const quiet = { ...scope, notes: new Set<string>() };
  // A word that was taken from the text needs no trial.
  const kept = queries.filter(
    (query) => ("words" in query && query.words.length === 1) || hasHits(attempt(quiet, query, { reach: "literal" })),
  );
  return [...new Set(kept.map((query) => written(query)))].slice(0, MOST_SUGGESTIONS);
}

/** What else a query that found nothing may have meant: the likeliest reading that has hits, and other queries to offer. */
export function fallBack(scope: Scope, first: Attempt): { second?: Attempt; suggestions: string[] } {
  const lenient = leniently(scope, first);
  if (lenient) return { second: lenient, suggestions: [] };
  const unknown = unknownWords(first.plan);
  const { queries, edits } = respelt(first.plan, first.query, unknown);
  const spellings = fruitful(scope, queries);
  const isSlip = spellings.length > 0 && edits === 1;
  const second =
    (isSlip ? undefined : bySound(scope, first, "certain")) ??
    (first.plan.unknown.length > 0 ? asForeign(scope, first, spellings.length > 0 || unknown.length === 0) : undefined);
  if (second?.plan.tolerance)
    scope.notes.add("The translation has no such verse, so the words were read as the sound of the Arabic.");
  else if (second) {
    const { title, id } = second.plan.edition;
    scope.notes.add(`The words are not in the text that was asked for, so ${title} (${id}) was searched.`);
  }
  if (spellings.length > 0 || second) return { second, suggestions: spellings };
  return { suggestions: fruitful(scope, relaxed(first.query, unknown)) };
}
