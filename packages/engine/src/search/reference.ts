import { findReference, type Reference } from "@parms/corpus";
import { type Query, wantedLeaves } from "./query/syntax.ts";

const EDITION_FIELD = /(?:^|\s)edition:\S+/gi;
/** `sura:2:255` and `sura:2 verse:255` look like filters, but name a verse. */
const SURA_THEN_VERSE = /^\s*\p{L}+:\s*[^\s:].*[\s:]\p{N}[\p{N}-]*\s*$/u;

/**
 * The reference that a query may be. Quotes ask for the words themselves, and `Noah sura:71` for a word in a sura.
 * A sura's bare name is `ambiguous`, as it is often a word too. Fails for a verse that does not exist.
 */
export function referenceIn(text: string, query: Query | undefined): (Reference & { ambiguous: boolean }) | undefined {
  const plain = text.includes(":") ? text.replace(EDITION_FIELD, "") : text;
  const leaves = query && query.type !== "words" ? wantedLeaves(query) : [];
  if (leaves.some(({ type }) => type === "phrase" || (type === "words" && /verse:\S+:/i.test(plain)))) return undefined;
  if (leaves.some((leaf) => leaf.type === "field" && leaf.field !== "verse") && !SURA_THEN_VERSE.test(plain))
    return undefined;
  let reference: Reference | undefined;
  try {
    reference = findReference(plain);
  } catch (error) {
    // A name that disagrees with the numbers beside it is a word to find in those verses: الناس 2:1-20.
    if (!leaves.some(({ type }) => type === "words") || !leaves.some(({ type }) => type === "field")) throw error;
  }
  const ambiguous = reference?.kind === "sura" && !/\p{N}/u.test(plain);
  return reference && (!ambiguous || query?.type === "words") ? { ...reference, ambiguous } : undefined;
}
