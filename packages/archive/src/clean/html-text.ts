import { createRequire } from "node:module";
import { lazy, ParmsError } from "@parms/common";
import type { Handler } from "htmlparser2";

const DEEPEST = 2000;
const BLOCK =
  /^(address|article|aside|blockquote|br|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|li|main|nav|[ou]l|p|pre|section|summary|table|tr)$/;
const UNSEEN = /^(button|head|iframe|noscript|script|select|style|svg|template|title|xml)$/;

const htmlparser = lazy((): typeof import("htmlparser2") => createRequire(import.meta.url)("htmlparser2"));

/** Parses HTML, refusing a depth at which parsers take quadratic time. */
export function walkHtml(html: string, handler: Partial<Handler> = {}): void {
  let depth = 0;
  new (htmlparser().Parser)({
    ontext: handler.ontext,
    onopentag(...tag) {
      if (++depth > DEEPEST) throw new ParmsError("too-large", `markup is nested more than ${DEEPEST} deep`);
      handler.onopentag?.(...tag);
    },
    onclosetag(...tag) {
      depth--;
      handler.onclosetag?.(...tag);
    },
  }).end(html);
}

/**
 * The words that a browser would show, one paragraph a line. With `typed`, the HTML is a field that a person may have
 * typed: a blank line, or a line break outside any block, also ends a paragraph.
 */
export function htmlText(html: string, { typed = false } = {}): string {
  const pieces: string[] = [];
  const listNumbers: number[] = [];
  let [unseen, preformatted, blocks] = [0, 0, 0];
  const cross = (name: string, step: 1 | -1): void => {
    if (UNSEEN.test(name)) unseen += step;
    if (name === "pre") preformatted += step;
    if (name === "td" || name === "th") pieces.push(" ");
    if (!BLOCK.test(name)) return;
    blocks += step;
    pieces.push("\n");
  };
  let number = "";
  walkHtml(html, {
    onopentag(name, { start }) {
      cross(name, 1);
      if (name === "ol" || name === "ul") listNumbers.push(name === "ol" ? Number(start) || 1 : Number.NaN);
      // An answer may refer to its own points by number.
      if (name === "li" && Number.isInteger(listNumbers.at(-1))) number = `${listNumbers[listNumbers.length - 1]++}. `;
    },
    onclosetag(name) {
      cross(name, -1);
      if (name === "ol" || name === "ul") listNumbers.pop();
      if (name === "li") number = "";
    },
    ontext(text) {
      if (unseen > 0) return;
      const keepsBreaks = preformatted > 0 || (typed && blocks === 0);
      const even = (space: string): string =>
        (keepsBreaks ? /[\r\n]/.test(space) : typed && /\n.*\n/s.test(space)) ? "\n" : " ";
      if (number && text.trim()) {
        pieces.push(number);
        number = "";
      }
      pieces.push(text.replace(/[\t\n\f\r ]{2,}|[\t\n\f\r]/g, even));
    },
  });
  const lines = pieces.join("").replace(/ {2,}/g, " ").split("\n");
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}
