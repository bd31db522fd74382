import type { CheerioAPI } from "cheerio";
import type { Fields } from "../../clean/draft.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { type Element, outermost, textOf } from "./document.ts";
import { betweenLabels, exchangesIn } from "./labels.ts";

interface Pair {
  question: Element[];
  answer: Element[];
}

/** Paragraphs and unlike tags make one question. Two like headings are two, of which the first has no answer. */
function runsOn(first: Element, next: Element): boolean {
  return first.tagName !== next.tagName || (next.tagName === "p" && first.parent === next.parent);
}

/** On a page that lists several, each answer goes with the question before it. */
function pairsIn($: CheerioAPI, scope: Element, recipe: Recipe): Pair[] {
  const question = outermost($, scope, recipe.question.selector);
  const answer = outermost($, scope, recipe.answer.selector);
  if (question.length < 2 || recipe.question.selector === recipe.answer.selector) return [{ question, answer }];
  const [questions, answers] = [new Set(question), new Set(answer)];
  const pairs: Pair[] = [];
  for (const element of $(scope).find("*")) {
    const last = pairs.at(-1);
    if (questions.has(element)) {
      if (last?.answer.length === 0 && runsOn(last.question[0], element)) last.question.push(element);
      else pairs.push({ question: [element], answer: [] });
    } else if (answers.has(element)) last?.answer.push(element);
  }
  return pairs;
}

function textsIn($: CheerioAPI, scope: Element, recipe: Recipe): { question: string; answer: string }[] {
  return pairsIn($, scope, recipe).flatMap((pair) => {
    const [question, answer] = [textOf($, pair.question), textOf($, pair.answer)];
    if (!recipe.split || question !== answer) return answer ? [{ question, answer }] : [];
    return exchangesIn(answer, recipe.question, recipe.answer).map((text) => ({ question: text, answer: text }));
  });
}

/** The answered questions on a page. It takes the recipe's `remove` elements out of the document. */
export function extract($: CheerioAPI, recipe: Recipe): Fields[] {
  for (const selector of recipe.remove) $(selector).remove();
  const { item, title, category } = recipe;
  const page = $("html")[0];
  const labelsIn = (scope: Element): Element[] => (category ? outermost($, scope, category) : []);
  const shared = item ? labelsIn(page).filter((label) => $(label).closest(item).length === 0) : [];

  return (item ? outermost($, page, item) : [page]).flatMap((scope) => {
    const pairs = textsIn($, scope, recipe);
    const labels = labelsIn(scope);
    // Among several questions, a lone category is the page's, but there is no telling whose the others are.
    const own = pairs.length > 1 && labels.length > 1 ? [] : labels;
    const heading = title && pairs.length === 1 ? textOf($, outermost($, scope, title.selector).slice(0, 1)) : "";
    return pairs
      .map((pair) => ({
        title: (title && betweenLabels(heading, title)) || undefined,
        question: betweenLabels(pair.question, recipe.question),
        answer: betweenLabels(pair.answer, recipe.answer),
        categories: [...shared, ...own].map((label) => textOf($, [label])),
      }))
      .filter(({ question, answer }) => question || answer);
  });
}
