import { type Token, tokenise } from "./lexer.ts";
import type { Query } from "./syntax.ts";

/** Deeper brackets are read as if they were not there. */
const DEEPEST = 20;
const PLACES = /^(?:meccan|makkan|makki|medinan|madinan|madani)$/i;

/** Bare words in a row become one fragment, and an Arabic "and" that joins no two words is only an operator. */
function conjunction(all: readonly Query[]): Query | undefined {
  const isWords = (part?: Query): boolean => part?.type === "words";
  const parts: Query[] = [];
  all.forEach((part, at) => {
    const last = parts.at(-1);
    if (part.type !== "words") parts.push(...(part.type === "and" ? part.parts : [part]));
    else if (part.words.length === 1 && part.words[0] === "و" && all.length > 1 && !isWords(all[at + 1])) return;
    else if (last?.type === "words") last.words.push(...part.words);
    else parts.push({ type: "words", words: [...part.words] });
  });
  return parts.length > 1 ? { type: "and", parts } : parts[0];
}

/**
 * Reads any text as a query, noting what it had to mend. OR binds more tightly than the AND between words, so
 * `Noah OR Lot sura:11` looks for both in that sura. Nothing comes back if no word or filter is left.
 */
export function parseQuery(text: string, note: (remark: string) => void): Query | undefined {
  const tokens: Token[] = tokenise(text, note);
  let at = 0;
  const leftOut = (operator: string): void => note(`${operator} lacks a word beside it, so it was left out.`);

  function operand(depth: number): Query | undefined {
    let negations = 0;
    for (; tokens[at]?.type === "NOT"; at++) negations++;
    const token = tokens[at];
    let part: Query | undefined;
    if (token?.type === "(") {
      at++;
      if (depth >= DEEPEST) {
        note(`Brackets more than ${DEEPEST} deep were left out.`);
        return undefined;
      }
      part = sequence(depth + 1);
      if (tokens[at++]?.type !== ")") note("A bracket was not closed, so it runs to the end.");
    } else if (token?.type === "words" || token?.type === "phrase" || token?.type === "field") {
      at++;
      const isPlace = token.type === "words" && PLACES.test(token.words[0]);
      part = isPlace ? { type: "field", field: "revelation", value: token.words[0] } : token;
    }
    if (!part && negations > 0) leftOut("NOT");
    return part && negations % 2 === 1 ? { type: "not", part } : part;
  }

  function alternatives(depth: number): Query | undefined {
    const parts = [operand(depth)];
    while (tokens[at]?.type === "OR") {
      at++;
      parts.push(operand(depth));
    }
    const given = parts.filter((part) => part !== undefined);
    if (parts.length > 1 && given.length < parts.length) leftOut("OR");
    return given.length > 1 ? { type: "or", parts: given } : given[0];
  }

  function sequence(depth: number): Query | undefined {
    const parts: Query[] = [];
    while (at < tokens.length && !(depth > 0 && tokens[at].type === ")")) {
      if (tokens[at].type === ")") note("A closing bracket had no opening one, so it was left out.");
      if (tokens[at].type === ")" || tokens[at].type === "AND") at++;
      else {
        const part = alternatives(depth);
        if (part) parts.push(part);
      }
    }
    return conjunction(parts);
  }

  return sequence(0);
}
