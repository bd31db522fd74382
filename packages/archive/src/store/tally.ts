import type { Outcome } from "./intake.ts";

const MOST_LISTED = 1000;

/** A row or page, and what was wrong with it. */
interface Problem {
  /** `file:line`, or a page's address. */
  place: string;
  reason: string;
}

/** What an import or a crawl did. */
export interface Tally {
  added: number;
  updated: number;
  unchanged: number;
  /** Duplicates of another entry. */
  merged: number;
  skipped: number;
  /** The first 1,000 rows or pages that were skipped. */
  skips: Problem[];
  /** The first 1,000 that were stored, but not quite as given. */
  warnings: Problem[];
}

export function emptyTally(): Tally {
  return { added: 0, updated: 0, unchanged: 0, merged: 0, skipped: 0, skips: [], warnings: [] };
}

export function skip(tally: Tally, place: string, reason: string): void {
  if (tally.skipped++ < MOST_LISTED) tally.skips.push({ place, reason });
}

export function warn(tally: Tally, place: string, reason: string): void {
  if (tally.warnings.length < MOST_LISTED) tally.warnings.push({ place, reason });
}

export function count(tally: Tally, place: string, outcome: Outcome): void {
  if (outcome === "removed" || outcome === "corrected") skip(tally, place, `this entry was ${outcome} in the archive`);
  else tally[outcome]++;
}
