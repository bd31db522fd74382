import type { CheerioAPI } from "cheerio";
import type { Element } from "../page/document.ts";
import { isLabel } from "./infer-labels.ts";
import { folded, type Meeting } from "./locate.ts";
import type { Selectors } from "./recipe.ts";
import { isNamed, itemOf, selectorFor, simpleSelector } from "./selector.ts";

const ROLE_NAMES = {
  question: /quest|soal|soual|porsesh|^q$/i,
  answer: /answer|reply|response|jawab|javab|pasokh|^a$/i,
};
const PARAGRAPH = /^(p|h[1-6]|ul|ol|blockquote|table|pre)$/;

export function isNamedFor(role: keyof typeof ROLE_NAMES, { attribs }: Element): boolean {
  return `${attribs.id ?? ""} ${attribs.class ?? ""}`.split(/\s+/).some((name) => ROLE_NAMES[role].test(name));
}

/** The widest element on the path that is still only this text: a whole answer matters more than a tidy one. */
function containerOf($: CheerioAPI, path: readonly Element[], role: keyof typeof ROLE_NAMES): Element {
  const lengthOf = (element: Element): number => folded($(element).text()).length;
  const isText = (element: Element): boolean =>
    $(element).find("nav, aside, footer, form").length === 0 &&
    (role === "answer" || $(element).find("h1").length === 0) &&
    folded($(element).find("a").text()).length * 2 < lengthOf(element);
  const fit = path.filter((element) => element === path.at(-1) || isText(element));
  const named = fit.filter((element) => isNamedFor(role, element));
  const pool = named.length > 0 ? named : fit;
  // A wrapper may add nothing to the element inside it, or only a heading such as "Answer".
  const added = (inner: Element): string => folded($(pool[0]).text()).replace(folded($(inner).text()), "");
  const within = pool.findLast((inner) => isNamed(inner) && (added(inner) === "" || isLabel(added(inner))));
  return within ?? pool.find((inner) => !PARAGRAPH.test(inner.tagName) && isLabel(added(inner))) ?? pool[0];
}

/** Selectors for a question and an answer that have elements of their own. */
export function byElements($: CheerioAPI, meeting: Meeting): Selectors {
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
