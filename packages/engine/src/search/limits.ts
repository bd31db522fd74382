import { ParmsError } from "@parms/common";

/** In characters. The longest verse has about 1,200 in the mushaf's spelling. */
export const LONGEST_QUERY = 4_000;

export function checkQuery(query: string): void {
  if (typeof query !== "string") throw new ParmsError("invalid-input", "The query must be text.");
  if (query.length > LONGEST_QUERY)
    throw new ParmsError("too-large", `The query has ${query.length} characters; the limit is ${LONGEST_QUERY}.`);
}
