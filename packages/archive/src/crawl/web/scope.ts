import { unescape as unescapeAll } from "node:querystring";
import type { Recipe } from "../recipe/recipe.ts";

const LONGEST_ADDRESS = 4000;
const NOT_A_PAGE =
  /\.(mp[34]|m4a|wav|ogg|wma|rm|avi|webm|pdf|docx?|epub|zip|rar|7z|gz|apk|exe|jpe?g|png|gif|webp|svg|ico|css|js)$/i;
const TRACKING = /^(utm_\w+|fbclid|gclid|phpsessid|jsessionid)=/i;

/** `*` stands for any characters. */
function matches(pattern: string, text: string): boolean {
  const [first, ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.slice(at).endsWith(last);
}

function matchesAny(patterns: readonly string[], { pathname, search }: URL): boolean {
  const forms = [pathname + search, unescapeAll(pathname + search)];
  return patterns.some((pattern) => forms.some((form) => matches(pattern, form)));
}

/** A relative link on a page that is served under any path leads to /a/a/a/… without end. */
function repeatsItself({ pathname }: URL): boolean {
  const steps = pathname.split("/").slice(1);
  return steps.length - new Set(steps).size > 3;
}

export function isExcluded(recipe: Recipe, url: string): boolean {
  return matchesAny(recipe.exclude, new URL(url));
}

/** One spelling for each page, without the parts that only track a visitor. */
export function canonical(url: URL): string {
  const query = url.search
    .slice(1)
    .split("&")
    .filter((pair) => !TRACKING.test(pair))
    .join("&");
  return url.origin + url.pathname + (query && `?${query}`);
}

/** The addresses among a page's links that the recipe follows. */
export function inScope(recipe: Recipe, links: readonly URL[]): string[] {
  const { origin } = new URL(recipe.start[0]);
  const followed = links.filter(
    (url) =>
      url.href.startsWith(`${origin}/`) &&
      url.href.length <= LONGEST_ADDRESS &&
      !NOT_A_PAGE.test(url.pathname) &&
      !repeatsItself(url) &&
      !matchesAny(recipe.exclude, url) &&
      (recipe.include.length === 0 || matchesAny(recipe.include, url)),
  );
  return [...new Set(followed.map(canonical))];
}
