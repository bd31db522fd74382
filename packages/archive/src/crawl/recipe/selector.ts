import type { CheerioAPI } from "cheerio";
import { ancestors, type Element } from "../page/document.ts";

/** Names with digits, such as `post-123`, and those of stripes or states differ from page to page. */
function isSteady(name: string): boolean {
  return /^[a-z_][a-z_-]*$/i.test(name) && !/^(odd|even|first|last|active|current|selected|Mso\w*)$/.test(name);
}

export function hasSteadyId({ attribs }: Element): boolean {
  return isSteady(attribs.id ?? "");
}

/** `#id`, or else the tag with its first lasting classes. */
export function simpleSelector(element: Element): string {
  if (hasSteadyId(element)) return `#${element.attribs.id}`;
  const classes = (element.attribs.class ?? "")
    .split(/\s+/)
    .filter((name) => isSteady(name) && !/^(category|tag)-/.test(name));
  return [element.tagName.replace(/\W/g, "\\$&"), ...classes.slice(0, 2)].join(".");
}

export function isNamed(element: Element): boolean {
  return /[.#]/.test(simpleSelector(element));
}

/** A short selector that matches nothing in `scope` but the element, or but it and its siblings if `kin` is set. */
export function selectorFor($: CheerioAPI, element: Element, scope: Element, { kin = false } = {}): string {
  const isMeant = (match: Element): boolean => match === element || (kin && match.parent === element.parent);
  let selector = "";
  for (const step of [element, ...ancestors(element)]) {
    let own = simpleSelector(step);
    if (step !== scope && !(kin && step === element) && $(step).siblings(own).length > 0) {
      own += `:nth-of-type(${
        $(step)
          .prevAll()
          .filter((_, { tagName }) => tagName === step.tagName).length + 1
      })`;
    }
    selector = selector ? `${own} > ${selector}` : own;
    // A bare tag that happens to be alone on this page will not be on others.
    const isAnchored = /[.#]|^(h1|article|main|body)\b/.test(selector);
    if (step === scope || (isAnchored && $(scope).find(selector).toArray().every(isMeant))) break;
  }
  return selector;
}

/** The selector of the holder and its like, if the page lists several of the same build. */
export function itemOf($: CheerioAPI, holder: Element): string | undefined {
  const build = (element: Element): string => $(element).children().slice(0, 2).toArray().map(simpleSelector).join();
  const alike = $(holder).siblings(simpleSelector(holder)).toArray();
  return alike.some((other) => build(other) === build(holder))
    ? selectorFor($, holder, $("html")[0], { kin: true })
    : undefined;
}
