import { ParmsError } from "@parms/common";
import type { CheerioAPI } from "cheerio";
import { ancestors, type Element } from "../page/document.ts";
import { extract } from "../page/extract.ts";
import { byElements, isNamedFor } from "./infer-elements.ts";
import { byLabels } from "./infer-labels.ts";
import { folded, type Meeting, meetingsOf, placesOf } from "./locate.ts";
import { checkRecipe, type Selectors, type Snippets } from "./recipe.ts";
import { selectorFor, simpleSelector } from "./selector.ts";

const MEETINGS_TRIED = 8;

/** A question's words often recur in a title, a side bar or the answer. Each way to read them, the likeliest first. */
function* readings($: CheerioAPI, snippets: Snippets): Generator<[Meeting, Selectors | undefined]> {
  const isLink = ({ question }: Meeting): boolean =>
    question.some(({ tagName }) => tagName === "a") && !question.some(({ tagName }) => /^h\d$/.test(tagName));
  const rank = (meeting: Meeting): number => ancestors(meeting.holder).length - Number(isLink(meeting)) * 1e4;
  const all = meetingsOf(placesOf($, snippets.question, "question"), placesOf($, snippets.answer, "answer"));
  const closest = all.sort((a, b) => rank(b) - rank(a)).slice(0, MEETINGS_TRIED);
  const apart = closest.filter(({ question, answer }) => question.length > 0 && answer.length > 0);
  const isNamed = (meeting: Meeting): boolean =>
    !isLink(meeting) && meeting.answer.some((element) => isNamedFor("answer", element));
  const isUnlike = (meeting: Meeting): boolean =>
    !isLink(meeting) && simpleSelector(meeting.question[0]) !== simpleSelector(meeting.answer[0]);
  for (const meeting of apart.filter(isNamed)) yield [meeting, byElements($, meeting)];
  // Labels run to the end of their holder, which for a whole page would take in its footer.
  for (const meeting of closest.filter(({ holder }) => holder.tagName !== "body"))
    yield [meeting, byLabels($, meeting.holder, snippets)];
  for (const meeting of [...apart.filter(isUnlike), ...apart.filter((other) => !isLink(other))])
    yield [meeting, byElements($, meeting)];
  for (const meeting of closest) yield [meeting, byLabels($, meeting.holder, snippets)];
  for (const meeting of apart) yield [meeting, byElements($, meeting)];
}

/** The first reading whose selectors do put each snippet in its own field. */
function bestReading($: CheerioAPI, snippets: Snippets): [Meeting, Selectors] {
  // A snippet may start with its label, which the field leaves out.
  const has = (text = "", snippet: string): boolean =>
    folded(text).includes(folded(snippet.replace(/^.{1,20}?:(?=.{4})/u, "")));
  for (const [meeting, selectors] of readings($, snippets)) {
    const found = selectors ? extract($, checkRecipe({ start: "http://localhost/", ...selectors })) : [];
    const fits = found.some(({ question, answer }) => has(question, snippets.question) && has(answer, snippets.answer));
    if (selectors && fits) return [meeting, selectors];
  }
  throw new ParmsError(
    "not-found",
    "No selectors or labels part this question from its answer; try other words or another page",
  );
}

/** The heading whose words the browser's tab repeats, or else the page's only `h1`. */
function guessTitle($: CheerioAPI, tab: string, holder: Element): Element | undefined {
  const near = [holder, ...ancestors(holder)]
    .slice(0, -2)
    .flatMap((above) => $(above).find('h1, h2, [id*="title"], [class*="title"]').toArray());
  const isInTab = (element: Element): boolean => {
    const words = folded($(element).text());
    return words.length > 5 && folded(tab).includes(words) && $(element).closest("a, nav, aside").length === 0;
  };
  const headings = $(holder).find("h1").toArray();
  return near.find(isInTab) ?? (headings.length === 1 ? headings[0] : undefined);
}

/** The selectors that read a page, from a few words of each field. */
export function inferSelectors($: CheerioAPI, snippets: Snippets): Selectors {
  const tab = $("title").text();
  $("script, style, noscript, template").remove();
  const [{ holder, question }, selectors] = bestReading($, snippets);
  const scopeOf = (element: Element): Element =>
    selectors.item && $.contains(holder, element) ? holder : $("html")[0];
  const nearest = (field: "title" | "category"): Element | undefined => {
    const places = snippets[field] ? placesOf($, snippets[field], field) : [];
    const around = [holder, ...ancestors(holder)];
    return around.flatMap((above) => places.filter((place) => $.contains(above, place)))[0];
  };
  const guessed = selectors.item ? undefined : guessTitle($, tab, holder);
  const title = nearest("title") ?? (guessed && !question.includes(guessed) ? guessed : undefined);
  const category = nearest("category");
  return {
    ...selectors,
    title: title && selectorFor($, title, scopeOf(title)),
    category: category && selectorFor($, category, scopeOf(category), { kin: true }),
  };
}
