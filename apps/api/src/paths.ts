/** Where each operation is served. The client shares this table, so it must import nothing. */
export const PATHS = {
  ask: "/v1/ask",
  intent: "/v1/intent",
  search: "/v1/search",
  suggest: "/v1/suggest",
  verses: "/v1/verses/{ref}",
  commentary: "/v1/verses/{ref}/commentary",
  words: "/v1/verses/{ref}/words",
  pronouns: "/v1/verses/{ref}/pronouns",
  related: "/v1/verses/{ref}/related",
  citing: "/v1/verses/{ref}/citing",
  suras: "/v1/suras",
  sura: "/v1/suras/{sura}",
  concepts: "/v1/concepts",
  concept: "/v1/concepts/{name}",
  topics: "/v1/topics",
  topic: "/v1/topics/{name}",
  editions: "/v1/editions",
  commentaries: "/v1/commentaries",
  collections: "/v1/collections",
  askCollection: "/v1/collections/ask",
  entry: "/v1/collections/entry",
  labelAnswers: "/v1/answers/label",
  presets: "/v1/presets",
  evaluation: "/v1/evaluation",
} as const;

export type Name = keyof typeof PATHS;

/** These also take their input as a JSON body, since a letter outgrows a URL. */
export const POSTED: readonly Name[] = ["ask", "intent", "search", "askCollection", "labelAnswers"];

export const PATH_PARAMETER = /\{(\w+)\}/g;

/** The path and query that give an operation this input. */
export function urlFor(name: Name, input: Record<string, unknown>): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(input)) if (value !== undefined) query.set(key, String(value));
  const path = PATHS[name].replace(PATH_PARAMETER, (_, key: string) => {
    query.delete(key);
    return encodeURIComponent(String(input[key]));
  });
  return `${path}?${query}`.replace(/\?$/, "");
}
