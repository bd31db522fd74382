export { LONGEST_QUERY } from "./limits.ts";
export {
  type Completion,
  type Hit,
  MATCH_KINDS,
  type MatchKind,
  SEARCH_ORDERS,
  type SearchOptions,
  type SearchResult,
  type SuggestOptions,
} from "./types.ts";
