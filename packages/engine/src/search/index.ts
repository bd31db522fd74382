import { ParmsError } from "@parms/common";
import type { Resources } from "../data/resources.ts";
import type { Completion, SearchOptions, SearchResult, SuggestOptions } from "./types.ts";

export interface SearchFeature {
  /** Every verse that holds the words, sounds or references of a query. */
  search(query: string, options?: SearchOptions): SearchResult;
  /** Completions for a query that is being typed. */
  suggest(prefix: string, options?: SuggestOptions): Completion[];
}

export function searchFeature(_resources: Resources): SearchFeature {
  const unavailable = (): never => {
    throw new ParmsError("unavailable", "Search is not built yet.");
  };
  return { search: unavailable, suggest: unavailable };
}
