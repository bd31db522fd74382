import { ParmsError, quoted } from "@parms/common";
import type { CheerioAPI } from "cheerio";
import { ancestors, type Element } from "../page/document.ts";

const MOST_PLACES = 20;

/** A typed snippet need not have the page's vowel marks, hamzas, spacing, punctuation or letter case. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|\u0640/gu, "")
    .replace(/[یى]/g, "ي")
    .replace(/ک/g, "ك");
}

/** The innermost elements that hold the snippet. */
export function placesOf($: CheerioAPI, snippet: string, field: string): Element[] {
  const wanted = folded(snippet);
  const places: Element[] = [];
  const holds = (element: Element): boolean => folded($(element).text()).includes(wanted);
  const pending = wanted ? $("body").toArray().filter(holds) : [];
  for (let element = pending.pop(); element && places.length < MOST_PLACES; element = pending.pop()) {
    const inner = $(element).children().toArray().filter(holds);
    if (inner.length === 0) places.push(element);
    for (const child of inner.reverse()) pending.push(child);
  }
  if (places.length > 0) return places;
  const advice = "copy a few words exactly; text that a script adds cannot be crawled";
  throw new ParmsError("not-found", `The page does not have the ${field}'s words ${quoted(snippet)}: ${advice}`);
}

/** A question and its answer, each as the path down to it from the nearest element that holds both. */
export interface Meeting {
  holder: Element;
  question: Element[];
  answer: Element[];
}

export function meetingsOf(questions: readonly Element[], answers: readonly Element[]): Meeting[] {
  const pathTo = (element: Element): Element[] => [...ancestors(element).reverse(), element];
  const answerPaths = answers.map(pathTo);
  return questions.map(pathTo).flatMap((question) =>
    answerPaths.map((answer) => {
      let depth = 0;
      while (question[depth] && question[depth] === answer[depth]) depth++;
      return { holder: question[depth - 1], question: question.slice(depth), answer: answer.slice(depth) };
    }),
  );
}
