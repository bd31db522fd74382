import { describe, expect, it } from "vitest";
import { parsePage } from "../page/document.ts";
import { extract } from "../page/extract.ts";
import { inScope } from "../web/scope.ts";
import { inferSelectors } from "./infer.ts";
import { checkRecipe } from "./recipe.ts";

const BASE = { start: "https://site.example/", question: ".q", answer: ".a" };

describe("checkRecipe", () => {
  it.each([
    [{ answer: undefined }, '"answer" is missing'],
    [{ anwser: "x" }, 'unrecognized key: "anwser"'],
    [{ question: "div[" }, '"question" is not a CSS selector'],
    [{ start: "file:///x" }, '"start" must be an http'],
    [{ start: [BASE.start, "https://other.example/"] }, "a recipe is for one site"],
    [{ delay: 0 }, "at least 0.5 seconds"],
    [{ version: 2 }, '"version" must be 1'],
    [{ encoding: "klingon" }, "not a known encoding"],
  ])("refuses %j", (change, message) => expect(() => checkRecipe({ ...BASE, ...change })).toThrow(message));
});

it("follows only the links in scope", () => {
  const recipe = checkRecipe({ ...BASE, include: ["/فتوى/*", "*page=*"], exclude: "*/print" });
  const links = [
    "/فتوى/1#a",
    "/فتوى/1",
    "/فتوى/1/print",
    "/about",
    "/?page=2",
    "/فتوى/a/a/a/a/a",
    "//site.example.other.example/?page=1",
  ];
  const followed = inScope(
    recipe,
    links.map((link) => new URL(link, BASE.start)),
  );
  expect(followed.map(decodeURI)).toEqual(["https://site.example/فتوى/1", "https://site.example/?page=2"]);
});

it("never gives an answer to an unanswered question on a list", () => {
  const page = parsePage(
    "<h3 class=q>One</h3><h3 class=q>Two</h3><p class=a>A</p><p class=a>B</p><h3 class=q>Three</h3>",
  );
  expect(extract(page, checkRecipe(BASE))).toMatchObject([{ question: "Two", answer: "A\nB" }]);
});

type Layout = (question: string, first: string, second: string) => string;

const LAYOUTS: Record<string, Layout> = {
  "named blocks": (q, a, b) =>
    `<h1>${q}</h1><article id="post-${q.length}"><div class="question">${q}</div><section class="box"><h2>Answer</h2><div class="answer-body"><p>${a}</p><div class="quote">${b}</div></div></section></article>`,
  "nameless blocks": (q, a, b) =>
    `<div id="main"><div>${q}</div><div><p>${a}</p><p>${b}</p></div><div>Share</div></div>`,
  "a heading and paragraphs": (q, a, b) =>
    `<article><h1>${q}</h1><p>${a}</p><blockquote>${b}</blockquote><div class="share">Share</div></article>`,
  "a heading far from the answer": (q, a, b) =>
    `<header><nav><a href="/">Home</a></nav><h1 class="title">${q}</h1></header><main><div class="entry"><p>${a}</p><p>${b}</p></div><aside>More</aside></main>`,
  "a table": (q, a, b) =>
    `<table class="fatwa"><tr><td>Question</td><td>${q}</td></tr><tr><td>Answer</td><td>${a}<br>${b}</td></tr></table>`,
  "a definition list": (q, a, b) => `<dl class="faq"><dt>${q}</dt><dd>${a}<br>${b}</dd></dl>`,
  labels: (q, a, b) =>
    `<div class="post"><p>Posted on Friday</p><p><b>Q:</b> ${q}</p><p><b>A:</b> ${a}</p><p>${b}</p></div>`,
  "labels between line breaks": (q, a, b) => `<div id="text">پرسش: ${q}<br>پاسخ : ${a}<br>${b}</div>`,
  "labels in blocks": (q, a, b) =>
    `<div id="text"><div>Question: ${q}</div><div>Answer: ${a}</div><div>${b}</div></div>`,
  "headings as labels": (q, a, b) => `<main><h2>Question</h2><p>${q}</p><h2>Answer</h2><p>${a}</p><p>${b}</p></main>`,
  "paragraphs alone": (q, a, b) => `<div class="post"><p>${q}</p><p>${a}</p><p>${b}</p></div>`,
  "a colon in the answer": (q, a, b) => `<div class="post"><h2>${q}</h2><p>${a}</p><p>${b}</p></div>`,
};

const FIRST = ["May a traveller break the fast?", "Praise be to God: he may.", "He makes up the days later."] as const;
const SECOND = ["Is zakat due on jewellery?", "Scholars differ on this.", "Paying it is the safer course."] as const;
const expected = ([question, ...answer]: readonly string[]) => ({ question, answer: answer.join("\n") });
const framed = (body: string) =>
  `<ul class="latest"><li><a href="/1">${FIRST[0]}</a></ul>${body}<footer><p>Contact</p></footer>`;

function read(example: string, page: string, answer: string) {
  const selectors = inferSelectors(parsePage(framed(example)), { question: "a TRAVELLER break", answer });
  return extract(parsePage(framed(page)), checkRecipe({ start: BASE.start, ...selectors }));
}

describe.each(["be to God", "up the days"])("inferSelectors, given %j", (snippet) => {
  it.each(Object.entries(LAYOUTS))("reads another page with %s", (_, layout) => {
    expect(read(layout(...FIRST), layout(...SECOND), snippet)).toMatchObject([expected(SECOND)]);
  });

  it.each<[string, Layout]>([
    ["items", (q, a, b) => `<div class="item"><h3>${q}</h3><div class="body">${a}<br>${b}</div></div>`],
    ["terms", (q, a, b) => `<dt>${q}</dt><dd>${a}<br>${b}</dd>`],
    ["headings", (q, a, b) => `<h3>${q}</h3><p>${a}</p><p>${b}</p>`],
    ["labels", (q, a, b) => `<p>Q: ${q}</p><p>A: ${a}</p><p>${b}</p>`],
  ])("reads a list of %s", (_, layout) => {
    const list = `<div id="faq">${layout(...SECOND)}${layout(...FIRST)}</div>`;
    expect(read(list, list, snippet)).toMatchObject([expected(SECOND), expected(FIRST)]);
  });
});

it("names a snippet that the page lacks", () => {
  expect(() => read("<p>Other</p>", "", "absent")).toThrow('the answer\'s words "absent"');
});

it("joins a heading and a paragraph into one question", () => {
  const page = parsePage("<h1 class=q>One</h1><div><p class=q>Two</p></div><p class=a>A</p>");
  expect(extract(page, checkRecipe(BASE))).toMatchObject([{ question: "One\nTwo", answer: "A" }]);
});
