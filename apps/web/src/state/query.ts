import { useLocation } from "preact-iso/router";

export type Query = Record<string, string | number | boolean | undefined>;

export function queryString(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export function href(path: string, query: Query = {}): string {
  // Colons and commas are legal in a query, and references read better with them.
  const search = queryString(query).replaceAll("%3A", ":").replaceAll("%2C", ",");
  return search ? `${path}?${search}` : path;
}

export interface PageQuery {
  query: Record<string, string | undefined>;
  /** This view's URL with some parameters changed. */
  link(changes: Query): string;
  /** Changes parameters in place, with no new step in the history. */
  replace(changes: Query): void;
}

export function useQuery(): PageQuery {
  const { path, query, route } = useLocation();
  const link = (changes: Query): string => href(path, { ...query, ...changes });
  return { query, link, replace: (changes) => route(link(changes), true) };
}

export const PAGE_SIZE = 20;

/** The stretch of a long list that the URL's `page` asks for. */
export function usePaging(): { top: number; offset: number } {
  const page = Math.max(1, Math.floor(Number(useQuery().query.page)) || 1);
  return { top: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
}
