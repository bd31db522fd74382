import { ParmsError } from "@parms/common";
import type { ThesisParameters } from "@parms/engine";
import { choicesOf, type Parameter, parseParameter, parseValue } from "./systems.ts";

const MOST_SETTINGS = 10_000;

/** Those that decide a document's terms come first, so that they change least often and each index is built once. */
const SLOWEST_FIRST: readonly Parameter[] = [
  ...(["translation", "stopWords", "stemming", "stemmer", "resolvePronouns", "wordnet", "ignoreDuplicates"] as const),
  ...(["weight", "similarity", "translateTerms", "rerank", "cutoff"] as const),
];

/** Every combination of axes such as `weight=tf,idf`. A name alone stands for all its values. */
export function expandGrid(axes: readonly string[]): Partial<ThesisParameters>[] {
  const values = new Map<Parameter, Set<unknown>>();
  for (const axis of axes) {
    const [name, list = "all"] = axis.split("=");
    const parameter = parseParameter(name);
    const chosen = list === "all" ? choicesOf(parameter) : list.split(",").map((text) => parseValue(parameter, text));
    values.set(parameter, new Set([...(values.get(parameter) ?? []), ...chosen]));
  }
  const size = [...values.values()].reduce((product, set) => product * set.size, 1);
  if (size > MOST_SETTINGS)
    throw new ParmsError("too-large", `The grid has ${size} settings; the limit is ${MOST_SETTINGS}.`);
  let settings: Partial<ThesisParameters>[] = [{}];
  for (const parameter of SLOWEST_FIRST.filter((name) => values.has(name))) {
    settings = settings.flatMap((setting) =>
      [...(values.get(parameter) ?? [])].map((value) => ({ ...setting, [parameter]: value })),
    );
  }
  return settings;
}
