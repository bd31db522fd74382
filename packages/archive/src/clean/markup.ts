import { createRequire } from "node:module";
import { lazy } from "@parms/common";
import { htmlText } from "./html-text.ts";

const TAG = /<!--|<!doctype[^<>]*>|<\?xml[^<>]*>|<!\[(?:if|endif)[^<>]*>|<(\/?)([a-z][a-z\d:-]*)(\s[^<>]*?)?\/?>|</gi;
const ELEMENT =
  /^(a|b|big|blockquote|body|center|d[dlt]|div|em|font|h[1-6]|html|i|input|li|link|meta|o:p|[ou]l|pre|s|small|source|span|strong|su[bp]|table|tbody|t[dhr]|u|wbr)$/;
const STANDS_ALONE = /^(br|hr|img|li|p)$/;
const BARE_ATTRIBUTES = /^(\s+(class|style|dir|lang|align|nowrap|noshade|hidden|controls|open|data-[\w-]+))*\s*$/i;

const entities = lazy((): typeof import("entities") => createRequire(import.meta.url)("entities"));

/** The text as HTML in which each `<` that starts no tag is escaped, or nothing if it holds no markup. */
function asHtml(text: string): string | undefined {
  const closed = new Set(Array.from(text.matchAll(/<\/([a-z][a-z\d:-]*)\s*>/gi), ([, name]) => name.toLowerCase()));
  const lastCommentEnd = text.lastIndexOf("-->");
  let isMarkup = false;
  const html = text.replace(TAG, (whole: string, _slash, tag: string | undefined, attributes = "", at: number) => {
    const name = tag?.toLowerCase() ?? "";
    const certain = closed.has(name) || STANDS_ALONE.test(name) || (ELEMENT.test(name) && /=["']/.test(attributes));
    const isTag = tag
      ? (certain || ELEMENT.test(name)) && (/[a-z]{2}=|=\s*["']/i.test(attributes) || BARE_ATTRIBUTES.test(attributes))
      : whole !== "<" && (whole !== "<!--" || at < lastCommentEnd);
    isMarkup ||= isTag && (certain || !tag);
    return isTag ? whole : `&lt;${whole.slice(1)}`;
  });
  return isMarkup ? html : undefined;
}

/** Removes HTML and changes no word. `a<b`, `<name>` and `<http://…>` are text, even beside real tags. */
export function withoutMarkup(text: string): string {
  const html = text.includes("<") ? asHtml(text) : undefined;
  if (html !== undefined) return htmlText(html, { typed: true });
  return text.includes("&") && /&#?\w+;/.test(text) ? entities().decodeHTMLStrict(text) : text;
}
