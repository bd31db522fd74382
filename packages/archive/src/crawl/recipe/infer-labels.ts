import type { CheerioAPI } from "cheerio";
import { ancestors, type Element, textOf } from "../page/document.ts";
import { exchangesIn } from "../page/labels.ts";
import { folded } from "./locate.ts";
import type { Selectors, Snippets } from "./recipe.ts";
import { hasSteadyId, itemOf, selectorFor } from "./selector.ts";

const LABEL = /^[\p{L}\p{M}\p{Cf} ]{1,20}:/u;
// As `folded` spells them.
const ASKS = /^(q|question|(ال|نصال)?سوال|س|پرسش)$/;
const ANSWERS = /^(a|answer|reply|(ال|نصال)?(جواب|اجابة)|ج|پاسخ)$/;
const SCHOLAR = /^(sh[ae][iy]kh|mufti|الشيخ|المفتي)$/;

/** Whether folded text is only a word such as "Question" or "Answer". */
export function isLabel(text: string): boolean {
  return ASKS.test(text) || ANSWERS.test(text);
}

function labelOf(line: string): string {
  return LABEL.exec(line)?.[0] ?? line;
}

/** The label before the question, if any, and those that open the answer. */
function labelsIn(text: string, snippets: Snippets): { opening?: string; turns: string[] } {
  const lines = text.split("\n");
  const lineOf = (snippet: string, from: number): number =>
    lines.findIndex((line, at) => at >= from && folded(line).includes(folded(snippet).slice(0, 20)));
  const named = (kind: RegExp, among: string[]): string | undefined =>
    among.map(labelOf).find((label) => kind.test(folded(label)));
  const asked = lineOf(snippets.question, 0);
  if (asked < 0) return { turns: [] };
  const above = lines.slice(0, asked + 1).reverse();
  const between = lines.slice(asked + 1, lineOf(snippets.answer, asked + 1) + 1);
  const anyLabel = (among: string[]): string | undefined => among.map((line) => LABEL.exec(line)?.[0]).find(Boolean);
  // The scholar's name stands in for the label on pages that leave that out.
  const turns = [named(ANSWERS, between), named(SCHOLAR, between)].filter((label) => label !== undefined);
  if (turns.length > 0) return { opening: named(ASKS, above), turns };
  // Unknown words count only as a pair, since any sentence may have a colon.
  const [opening, turn] = [named(ASKS, above) ?? anyLabel(above.slice(0, 2)), anyLabel(between)];
  return { opening, turns: opening && turn ? [turn] : [] };
}

/** Selectors for a question and an answer that are paragraphs of one text, told apart by words such as "Answer:". */
export function byLabels($: CheerioAPI, holder: Element, snippets: Snippets): Selectors | undefined {
  const item = itemOf($, holder);
  const own = textOf($, [holder]);
  // An id is likelier than the wrappers below it to be the same on every page. The label cuts off what it adds.
  const anchor = [holder, ...ancestors(holder).slice(0, 2)].find((element) => {
    const text = hasSteadyId(element) ? textOf($, [element]) : "";
    return !item && text.endsWith(own) && ASKS.test(folded(labelsIn(text, snippets).opening ?? ""));
  });
  const text = textOf($, [anchor ?? holder]);
  const { opening, turns } = labelsIn(text, snippets);
  if (turns.length === 0) return undefined;
  const selector = item ?? selectorFor($, anchor ?? holder, $("html")[0]);
  const question = { selector, after: opening ? [opening] : undefined, before: turns };
  const answer = { selector, after: turns };
  return { item, split: exchangesIn(text, question, answer).length > 1 || undefined, question, answer };
}
