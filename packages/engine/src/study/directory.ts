import { ParmsError, quoted } from "@parms/common";
import { analyserFor, editDistance, spellingKey } from "@parms/nlp";
import { readExtendedQurTerms } from "@parms/ontologies";
import { idOf, type Lists, packLists, type StringTable, stringAt, stringCount, stringTable } from "@parms/ranking";
import type { Resources } from "../data/resources.ts";
import { listAt } from "./lists.ts";

export const ALIASES = "qurterms.extended";
const LONGEST_NAME = 200;

/** Things with an id, an English name and an Arabic one, to be found by any of them. Rows are in order of size. */
export interface Directory {
  ids: Uint16Array;
  english: StringTable;
  arabic: StringTable;
  terms: StringTable;
  /** By term, the names that hold it. Row `n` has the names `2n` and `2n + 1`. */
  holders: Lists;
  /** By name, its number of terms. */
  lengths: Uint8Array;
  /** Other spellings of the terms: Musa for Moses. By alias, `meanings` has their words, split by `|`. */
  aliases: StringTable;
  meanings: StringTable;
}

interface Entry {
  id: number;
  english: string;
  arabic?: string;
}

/** Stop words stay, since some names are little else: "those who believe". Articles go. */
function termsOf(name: string): string[] {
  const terms = new Set<string>();
  analyserFor(/[\u0600-\u06ff]/.test(name) ? "ar" : "en").scan(name, ({ term }) => {
    if (!/^(?:the|a|an|al|ﷺ|)$/.test(term)) terms.add(term);
  });
  return [...terms];
}

const aliasKey = (name: string): string => spellingKey(termsOf(name).join(""));

export function buildDirectory(resources: Resources, entries: readonly Entry[]): Directory {
  const terms = new Map<string, number[]>();
  // What stands in brackets is found, but does not make a name longer: "(Kaafir) the infidels".
  const names = entries.flatMap(({ english, arabic = "" }) => [english, arabic]);
  names.forEach((name, number) => {
    for (const term of termsOf(name)) terms.set(term, [...(terms.get(term) ?? []), number]);
  });
  const aliases = new Map<string, string>();
  for (const { spellings, meanings } of resources.parse(ALIASES, ([text]) => readExtendedQurTerms(text))) {
    const known = meanings.filter((meaning) => termsOf(meaning).every((term) => terms.has(term)));
    if (known.length > 0) for (const spelling of spellings) aliases.set(aliasKey(spelling), known.join("|"));
  }
  return {
    ids: new Uint16Array(entries.map(({ id }) => id)),
    english: stringTable(entries.map(({ english }) => english)),
    arabic: stringTable(entries.map(({ arabic = "" }) => arabic)),
    terms: stringTable([...terms.keys()]),
    holders: packLists([...terms.values()]),
    lengths: new Uint8Array(names.map((name) => termsOf(name.replace(/\(.*?\)/g, "")).length)),
    aliases: stringTable([...aliases.keys()]),
    meanings: stringTable([...aliases.values()]),
  };
}

/** Whether a known term can stand for a typed one that no name holds. */
type Likeness = (typed: string, known: string) => boolean;

const respelt: Likeness = (typed, known) => typed[0] === known[0] && spellingKey(typed) === spellingKey(known);
const begunOrMistyped: Likeness = (typed, known) =>
  (typed.length >= 4 && known.startsWith(typed)) || (typed.length >= 6 && editDistance(typed, known, 1) <= 1);

function namesHolding({ terms, holders }: Directory, typed: string, like?: Likeness): number[] {
  const term = idOf(terms, typed);
  if (term >= 0) return [...listAt(holders, term)];
  const names: number[] = [];
  for (let known = 0; like && known < stringCount(terms); known++) {
    if (like(typed, stringAt(terms, known))) names.push(...listAt(holders, known));
  }
  return names;
}

/** The rows with a name that holds every word of `query`: the shortest names first, and among them the largest. */
function rowsHolding(directory: Directory, query: string, like?: Likeness): number[] {
  const wanted = termsOf(query);
  const [first = [], ...rest] = wanted.map((term) => namesHolding(directory, term, like));
  const names = first.filter((name) => rest.every((others) => others.includes(name)));
  const spare = (name: number): number => Math.abs(directory.lengths[name] - wanted.length);
  return names.sort((a, b) => spare(a) - spare(b) || a - b).map((name) => name >> 1);
}

/** The rows that fit `query`, the closest first. */
export function searchDirectory(directory: Directory, query: string): number[] {
  if (query.length > LONGEST_NAME) {
    throw new ParmsError("too-large", `A name has at most ${LONGEST_NAME} characters, not ${query.length}.`);
  }
  const alias = idOf(directory.aliases, aliasKey(query));
  const others = alias < 0 ? [] : stringAt(directory.meanings, alias).split("|");
  const rows = [...rowsHolding(directory, query, respelt), ...others.flatMap((name) => rowsHolding(directory, name))];
  return [...new Set(rows.length > 0 ? rows : rowsHolding(directory, query, begunOrMistyped))];
}

/** The row that a name or an id picks, then the others that fit. `what` is the kind of thing, for the message. */
export function lookUp(directory: Directory, nameOrId: string | number, what: string): [number, ...number[]] {
  const name = String(nameOrId).trim();
  const byId = typeof nameOrId === "number" || /^\d+$/.test(name);
  const [best = -1, ...others] = byId ? [directory.ids.indexOf(Number(name))] : searchDirectory(directory, name);
  if (best >= 0) return [best, ...others];
  const called = byId ? `has the id ${name.slice(0, 20)}` : `is called ${quoted(name)}`;
  throw new ParmsError("not-found", `No ${what} ${called}. "parms ${what}" lists them.`);
}
