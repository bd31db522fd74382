import { type Cheerio, type CheerioAPI, load } from "cheerio";
import { htmlText, walkHtml } from "../../clean/html-text.ts";

/** cheerio does not export the type of its elements. */
export type Element = ReturnType<Cheerio<never>["parents"]>[number];

/** Mends broken markup as a browser does. */
export function parsePage(html: string): CheerioAPI {
  walkHtml(html);
  return load(html);
}

export function textOf($: CheerioAPI, elements: readonly Element[]): string {
  return elements
    .map((element) => htmlText($.html(element)))
    .filter(Boolean)
    .join("\n");
}

/** The matches in or at `scope`, in the page's order, without those that lie inside another. */
export function outermost($: CheerioAPI, scope: Element, selector: string): Element[] {
  if ($(scope).is(selector)) return [scope];
  const found = new Set($(scope).find(selector).toArray());
  return [...found].filter((element) => !ancestors(element).some((above) => found.has(above)));
}

/** Nearest first. */
export function ancestors(element: Element): Element[] {
  const found: Element[] = [];
  for (let above = element.parent; above && "attribs" in above; above = above.parent) found.push(above);
  return found;
}

/** Where the links that the selectors match, or that lie inside their matches, lead. */
export function linksOf($: CheerioAPI, pageUrl: string, selectors: readonly string[]): URL[] {
  if (/nofollow|none/i.test($('meta[name="robots" i]').attr("content") ?? "")) return [];
  const base = URL.parse($("base[href]").attr("href") ?? "", pageUrl)?.href ?? pageUrl;
  const matches = selectors.flatMap((selector) => $<Element, string>(selector).toArray());
  const links = matches.flatMap((match) => ("href" in match.attribs ? [match] : $(match).find("a[href]").toArray()));
  return links.flatMap(({ attribs }) => URL.parse(attribs.href, base) ?? []);
}
