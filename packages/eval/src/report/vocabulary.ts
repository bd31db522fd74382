import { formatDelimited } from "@parms/tables";

export interface VocabularyEntry {
  term: string;
  document: string;
  count: number;
}

function grouped(entries: readonly VocabularyEntry[], key: "term" | "document"): Map<string, VocabularyEntry[]> {
  const groups = new Map<string, VocabularyEntry[]>();
  for (const entry of entries) {
    const group = groups.get(entry[key]);
    if (group) group.push(entry);
    else groups.set(entry[key], [entry]);
  }
  return groups;
}

/** The thesis's control vocabulary as TSV: level 2 lists terms by document, level 3 documents by term. */
export function vocabularyDumps(vocabulary: Iterable<VocabularyEntry>): Record<string, string> {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const dump = (groups: Map<string, VocabularyEntry[]>, header: string[], other: "term" | "document"): string => {
    const blocks = [...groups]
      .sort(([a], [b]) => compare(a, b))
      .map(([key, group]) =>
        formatDelimited(
          group.map((entry) => [key, group.length, entry[other], entry.count]),
          "\t",
        ),
      );
    return formatDelimited([header], "\t") + blocks.join("");
  };
  const entries = [...vocabulary];
  return {
    "vocabulary-level-2.tsv": dump(grouped(entries, "document"), ["document", "terms", "term", "count"], "term"),
    "vocabulary-level-3.tsv": dump(grouped(entries, "term"), ["term", "documents", "document", "count"], "document"),
  };
}
