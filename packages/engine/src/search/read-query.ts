import { findSura } from "@parms/corpus";
import type { Edition } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { editionsNamed } from "./filters.ts";
import { isWrittenIn, scriptOf } from "./languages.ts";
import { checkDemands } from "./limits.ts";
import { textsFor } from "./plan.ts";
import { parseQuery } from "./query/parser.ts";
import { type Query, wantedWords, withLeaves } from "./query/syntax.ts";

interface ReadQuery {
  /** Nothing if there is nothing to look for. */
  query?: Query;
  /** What its `edition:` fields said, and the editions among those that can hold its words. */
  editionNames: string[];
  editions: Edition[];
}

/** Takes `edition:` out wherever it stands, since it applies to the whole query. */
function withoutEditions(query: Query, names: string[]): Query | undefined {
  if (query.type === "field" && query.field === "edition") {
    names.push(query.value);
    return undefined;
  }
  if (!("parts" in query)) return query;
  const parts = query.parts.flatMap((part) => withoutEditions(part, names) ?? []);
  return parts.length > 1 ? { ...query, parts } : parts[0];
}

/** Lets a value go on over the next words without quotes: `sura:Al Imran`, `sound:qul huwallahu`, `root:ر ح م`. */
function withLongValues(query: Query): Query {
  if (query.type !== "and") return query;
  const parts = [...query.parts];
  for (let at = 0; at + 1 < parts.length; at++) {
    const [field, next] = [parts[at], parts[at + 1]];
    if (field.type !== "field" || next.type !== "words" || field.quoted) continue;
    const valueWith = (count: number): string => [field.value, ...next.words.slice(0, count)].join(" ");
    const namesSura = (count: number): boolean => {
      const sura = count <= next.words.length && findSura(valueWith(count));
      return Boolean(sura) && (findSura(field.value) ?? sura) === sura && !/\d/.test(valueWith(count));
    };
    const letters = [field.value, ...next.words, ""].findIndex(({ length }) => length !== 1);
    const takenBy = {
      sound: () => next.words.length,
      sura: () => [2, 1].find(namesSura),
      root: () => Math.max(0, letters - 1),
    };
    const taken = takenBy[field.field as keyof typeof takenBy]?.();
    if (!taken) continue;
    const words = next.words.slice(taken);
    parts.splice(at, 2, { ...field, value: valueWith(taken) }, ...(words.length > 0 ? [{ ...next, words }] : []));
  }
  return parts.length > 1 ? { type: "and", parts } : parts[0];
}

/** A question mark after a whole word is punctuation, and no wildcard. */
function withoutQuestionMarks(query: Query, resources: Resources, edition: Edition): Query {
  const mend = (word: string): string => {
    const bare = /^([^*?]+)\?+['’]*$/.exec(word)?.[1];
    const texts = bare ? textsFor({ resources, edition }, scriptOf(bare)) : [];
    const isWord = texts.some((text) =>
      text
        .read([bare as string], "quoted")[0]
        .flat()
        .every(({ size }) => size > 0),
    );
    return bare && (isWord || texts.length === 0) ? bare : word;
  };
  return withLeaves(query, (leaf) => (leaf.type === "field" ? leaf : { ...leaf, words: leaf.words.map(mend) }));
}

/** Parses a query and settles what needs the data: names, editions and question marks. Fails for an unknown edition. */
export function readQuery(resources: Resources, text: string, shown: Edition, notes: Set<string>): ReadQuery {
  let query = parseQuery(text, notes);
  const editionNames: string[] = [];
  let editions: Edition[] = [];
  if (query && text.includes(":")) {
    query = withoutEditions(withLongValues(query), editionNames);
    const named = [...new Set(editionNames.flatMap((name) => editionsNamed(resources, name)))];
    const scripts = query ? wantedWords(query).map(scriptOf) : [];
    const script = scripts.find((each) => each !== "arabic") ?? scripts[0];
    editions = named.filter((edition) => isWrittenIn(edition, script));
    if (editions.length === 0) editions = named.includes(shown) ? [shown] : named.slice(0, 1);
    // The Quran itself is searched beside the shown edition, and is part of "all".
    const first = named.length > 1 && named.includes(shown) && (script === "arabic" || editions.includes(shown));
    if (first) editions = [...new Set([shown, ...editions])];
  }
  if (query && /[?؟]/.test(text)) query = withoutQuestionMarks(query, resources, editions[0] ?? shown);
  if (query) checkDemands(query);
  return { query, editionNames, editions };
}
