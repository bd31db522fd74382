import { ParmsError } from "@parms/common";
import type { CheerioAPI } from "cheerio";
import { ancestors, type Element, textOf } from "../page/document.ts";
import { closestMeeting, folded, type Meeting, placesOf } from "./locate.ts";
import type { RecipeInput } from "./recipe.ts";
import { hasSteadyId, isNamed, selectorFor, simpleSelector } from "./selector.ts";

export interface Snippets {
  question: string;
  answer: string;
  title?: string;
  category?: string;
}

type Selectors = Pick<RecipeInput, "item" | "title" | "question" | "answer" | "category">;

const LABEL = /^[\p{L}\p{M}\p{Cf} ]{1,20}:/u;
const ROLES = {
  question: { name: /quest|soal|soual|porsesh|^q$/i, label: /^(q|question|(ال|نصال)?سوال|س|پرسش)$/ },
  answer: {
    name: /answer|reply|response|jawab|javab|pasokh|^a$/i,
    label: /^(a|answer|reply|(ال|نصال)?(جواب|اجابة)|ج|پاسخ)$/,
  },
};
const PARAGRAPH = /^(p|h[1-6]|ul|ol|blockquote|table|pre)$/;

function isNamedFor(role: keyof typeof ROLES, { attribs }: Element): boolean {
  return `${attribs.id ?? ""} ${attribs.class ?? ""}`.split(/\s+/).some((name) => ROLES[role].name.test(name));
}

/** The widest element on the path that is still only this text: a whole answer matters more than a tidy one. */
function containerOf($: CheerioAPI, path: readonly Element[], role: keyof typeof ROLES): Element {
  const lengthOf = (element: Element): number => folded($(element).text()).length;
  const isText = (element: Element): boolean =>
    $(element).find("nav, aside, footer, form").length === 0 &&
    (role === "answer" || $(element).find("h1").length === 0) &&
    folded($(element).find("a").text()).length * 2 < lengthOf(element);
  const fit = path.filter((element) => element === path.at(-1) || isText(element));
  const named = fit.filter((element) => isNamedFor(role, element));
  // A wrapper may add only a heading such as "Answer" to a named element inside it.
  const pool = named.length > 0 ? named : fit;
  const slack = named.length > 0 ? 20 : 0;
  return pool.findLast((element) => isNamed(element) && lengthOf(pool[0]) - lengthOf(element) <= slack) ?? pool[0];
}

/** Question and answer are paragraphs of one text, told apart by words such as "Answer:". */
function byLabels($: CheerioAPI, holder: Element, snippets: Snippets): Selectors | undefined {
  const text = textOf($, [holder]);
  const lines = text.split("\n");
  const lineOf = (snippet: string, from: number): number =>
    lines.findIndex((_, at) => at >= from && folded(lines[at]).includes(folded(snippet).slice(0, 20)));
  const asked = lineOf(snippets.question, 0);
  const answered = lineOf(snippets.answer, asked + 1);
  const labels = lines.map((line) => LABEL.exec(line)?.[0] ?? (line.length < 15 ? line : ""));
  const pick = (role: keyof typeof ROLES, places: number[]): number | undefined =>
    places.find((at) => ROLES[role].label.test(folded(labels[at]))) ?? places.find((at) => LABEL.test(lines[at]));
  const places = [...lines.keys()];
  const opening = pick("question", places.slice(0, asked + 1).reverse());
  const turn = asked < 0 ? undefined : pick("answer", places.slice(asked + 1, answered + 1));
  if (turn === undefined) return undefined;
  // A speaker's name straight after the label stands in for it on pages that leave the label out.
  const isAlone = labels[turn] === lines[turn] && LABEL.test(lines[turn + 1] ?? "");
  const turns = labels.slice(turn, turn + (isAlone ? 2 : 1));
  const endsAlike = (element: Element): boolean => textOf($, [element]).endsWith(text);
  const anchor =
    opening === undefined
      ? undefined
      : [holder, ...ancestors($, holder).slice(0, 2)].find((element) => hasSteadyId(element) && endsAlike(element));
  const item = itemOf($, holder);
  const selector = item ?? selectorFor($, anchor ?? holder, $("html")[0]);
  const after = opening === undefined ? undefined : labels[opening];
  return { item, question: { selector, after, before: turns }, answer: { selector, after: turns } };
}

/** The selector of the holder and its like, if the page lists several of the same build. */
function itemOf($: CheerioAPI, holder: Element): string | undefined {
  const build = (element: Element): string => $(element).children().slice(0, 2).toArray().map(simpleSelector).join();
  const alike = $(holder).siblings(simpleSelector(holder)).toArray();
  return alike.some((other) => build(other) === build(holder))
    ? selectorFor($, holder, $("html")[0], { kin: true })
    : undefined;
}

function byElements($: CheerioAPI, meeting: Meeting): Selectors {
  const item = itemOf($, meeting.holder);
  const scope = item ? meeting.holder : $("html")[0];
  const [question, answer] = (["question", "answer"] as const).map((role) => containerOf($, meeting[role], role));
  const kin = simpleSelector(question) !== simpleSelector(answer);
  const asked = selectorFor($, question, scope, { kin });
  const runsOn = answer.parent === question.parent && PARAGRAPH.test(answer.tagName) && !isNamed(answer);
  const answered = runsOn
    ? `${asked} ~ :is(p, h2, h3, h4, ul, ol, blockquote, table, pre)`
    : selectorFor($, answer, scope, { kin });
  return { item, question: asked, answer: answered };
}

/** The heading whose words the browser's tab repeats, or else the page's only `h1`. */
function guessTitle($: CheerioAPI, tab: string, holder: Element): Element | undefined {
  const near = [holder, ...ancestors($, holder)]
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
  const meeting = closestMeeting($, placesOf($, snippets.question, "question"), placesOf($, snippets.answer, "answer"));
  const { holder, question, answer } = meeting;
  const isApart = question.length > 0 && answer.length > 0;
  const isMarkedUp =
    isApart &&
    answer.some(
      (element) => isNamedFor("answer", element) || element.tagName === "div" || element.tagName === "section",
    );
  const selectors =
    (isMarkedUp ? undefined : byLabels($, holder, snippets)) ?? (isApart ? byElements($, meeting) : undefined);
  if (!selectors) {
    throw new ParmsError(
      "invalid-input",
      'The question and the answer are one text with no label, such as "Answer:", between them',
    );
  }
  const scopeOf = (element: Element): Element =>
    selectors.item && $.contains(holder, element) ? holder : $("html")[0];
  const nearest = (field: "title" | "category"): Element | undefined => {
    const places = snippets[field] ? placesOf($, snippets[field], field) : [];
    const around = [holder, ...ancestors($, holder)];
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
