export const FIELDS = [
  "sura",
  "juz",
  "page",
  "verse",
  "revelation",
  "edition",
  "root",
  "lemma",
  "pos",
  "sound",
] as const;

export type Field = (typeof FIELDS)[number];

/** A query as a tree. `words` are bare words that were typed in a row. */
export type Query =
  | { type: "words"; words: string[] }
  | { type: "phrase"; words: string[] }
  | { type: "field"; field: Field; value: string; quoted?: boolean }
  | { type: "and"; parts: Query[] }
  | { type: "or"; parts: Query[] }
  | { type: "not"; part: Query };

export type Leaf = Extract<Query, { type: "words" | "phrase" | "field" }>;

const grouped = (nested: boolean, text: string): string => (nested ? `(${text})` : text);

/** The query in the syntax that it is typed in. */
export function written(query: Query, nested = false): string {
  switch (query.type) {
    case "words":
      return query.words.length > 1 ? grouped(nested, query.words.join(" ")) : query.words[0];
    case "phrase":
      return `"${query.words.join(" ")}"`;
    case "field":
      return `${query.field}:${query.field === "sound" || /[\s()|&]/.test(query.value) ? `"${query.value}"` : query.value}`;
    case "and":
      return grouped(nested, query.parts.map((part) => written(part, part.type !== "words")).join(" "));
    case "or":
      return grouped(nested, query.parts.map((part) => written(part, true)).join(" OR "));
    case "not":
      return `NOT ${written(query.part, true)}`;
  }
}

/** The leaves that a hit may have to match: all but the negated ones. */
export function wantedLeaves(query: Query): Leaf[] {
  if (query.type === "not") return [];
  return "parts" in query ? query.parts.flatMap(wantedLeaves) : [query];
}

export function wantedWords(query: Query): string[] {
  if (query.type === "words") return query.words;
  return wantedLeaves(query).flatMap((leaf) => (leaf.type === "field" ? [] : leaf.words));
}

/** The query with each leaf that is not negated replaced. */
export function withLeaves(query: Query, replace: (leaf: Leaf) => Query): Query {
  if (query.type === "not") return query;
  return "parts" in query ? { ...query, parts: query.parts.map((part) => withLeaves(part, replace)) } : replace(query);
}
