import { ParmsError, quoted } from "@parms/common";
import { VERSE_COUNT } from "@parms/corpus";
import { checkTop } from "../ask/limits.ts";
import { DEFAULT_EDITION, editionById } from "../data/editions.ts";
import { perEngineAndKey, type Resources } from "../data/resources.ts";
import { complete } from "./complete.ts";
import { checkQuery } from "./limits.ts";
import { search } from "./search.ts";
import { rewindTables } from "./text/word-set.ts";
import { type Completion, SEARCH_ORDERS, type SearchOptions, type SearchResult, type SuggestOptions } from "./types.ts";

export interface SearchFeature {
  /** Every verse that holds the words, sounds or references of a query. A broken query is mended or explained. */
  search(query: string, options?: SearchOptions): SearchResult;
  /** Completions for a query that is being typed. */
  suggest(prefix: string, options?: SuggestOptions): Completion[];
}

const MOST_COMPLETIONS = 100;

const shownEdition = perEngineAndKey(editionById, 64);

export function searchFeature(resources: Resources): SearchFeature {
  return {
    search(query, { top = 20, offset = 0, order = "relevance", edition = DEFAULT_EDITION } = {}) {
      checkQuery(query);
      rewindTables();
      checkTop(top, VERSE_COUNT);
      if (!Number.isInteger(offset) || offset < 0)
        throw new ParmsError("invalid-input", `The offset must be a whole number from 0, not ${offset}.`);
      if (!SEARCH_ORDERS.includes(order))
        throw new ParmsError("invalid-input", `The order is ${SEARCH_ORDERS.join(" or ")}, not ${quoted(`${order}`)}.`);
      return search(resources, query, shownEdition(resources, edition), { top, offset, order });
    },
    suggest(prefix, { top = 8, edition = DEFAULT_EDITION } = {}) {
      checkQuery(prefix);
      rewindTables();
      return complete(resources, prefix, shownEdition(resources, edition), checkTop(top, MOST_COMPLETIONS));
    },
  };
}
