import { readFileSync } from "node:fs";
import GithubSlugger from "github-slugger";
import { marked, type Token } from "marked";

interface Example {
  language: "sh" | "ts";
  code: string;
}

export interface Page {
  /** The `sh` and `ts` blocks that are not marked `no-run`, in order. */
  examples: Example[];
  /** The targets of links and images, less those with a scheme. */
  links: string[];
  /** The headings' anchors, as GitHub makes them. */
  anchors: string[];
}

function plainText(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? token.text : "";
}

export function readPage(path: string): Page {
  const page: Page = { examples: [], links: [], anchors: [] };
  const slugger = new GithubSlugger();
  marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => {
    if (token.type === "heading") page.anchors.push(slugger.slug(plainText(token)));
    if ((token.type === "link" || token.type === "image") && !URL.canParse(token.href)) page.links.push(token.href);
    if (token.type === "code" && (token.lang === "sh" || token.lang === "ts"))
      page.examples.push({ language: token.lang, code: token.text });
  });
  return page;
}
