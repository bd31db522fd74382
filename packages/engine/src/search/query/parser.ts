import { isPlainWord, type Token, tokenise } from "./lexer.ts";
import type { Query } from "./syntax.ts";

/** Deeper brackets are read as if they were not there. */
const DEEPEST = 20;
const PLACES = /^(?:meccan|makkan|makki|medinan|madinan|madani)$/i;

/** Bare words in a row become one fragment, and an Arabic "and" that joins no two words is only an operator. */
function conjunction(all: readonly Query[]): Query | undefined {
  const parts: Query[] = [];
  for (const [at, part] of all.entries()) {
    const last = parts.at(-1);
    if (part.type === "and") parts.push(...part.parts);
    else if (part.type !== "words") parts.push(part);
    else if (part.words[0] === "و" && part.words.length === 1 && at > 0 && all[at + 1]?.type !== "words") continue;
    else if (last?.type === "words") last.words.push(...part.words);
    else parts.push(part);
  }
  return parts.length > 1 ? { type: "and", parts } : parts[0];
}

class Parser {
  readonly #tokens: Token[];
  readonly #notes: Set<string>;
  #at = 0;

  constructor(text: string, notes: Set<string>) {
    this.#tokens = tokenise(text, notes);
    this.#notes = notes;
  }

  #take(type: Token["type"]): boolean {
    const found = this.#tokens[this.#at]?.type === type;
    if (found) this.#at++;
    return found;
  }

  sequence(depth: number): Query | undefined {
    const parts: Query[] = [];
    while (this.#at < this.#tokens.length) {
      if (this.#take(")")) {
        if (depth > 0) return conjunction(parts);
        this.#notes.add("A closing bracket had no opening one, so it was left out.");
      } else if (!this.#take("AND")) {
        const part = this.#alternatives(depth);
        if (part) parts.push(part);
      }
    }
    if (depth > 0) this.#notes.add("A bracket was not closed, so it runs to the end.");
    return conjunction(parts);
  }

  #alternatives(depth: number): Query | undefined {
    const parts = [this.#operand(depth)];
    while (this.#take("OR")) parts.push(this.#operand(depth));
    if (parts.length === 1) return parts[0];
    const given = parts.filter((part) => part !== undefined);
    if (given.length < parts.length) this.#notes.add("OR lacks a word beside it, so it was left out.");
    return given.length > 1 ? { type: "or", parts: given } : given[0];
  }

  #operand(depth: number): Query | undefined {
    let negations = 0;
    while (this.#take("NOT")) negations++;
    const token = this.#tokens[this.#at];
    let part: Query | undefined;
    if (this.#take("(")) {
      if (depth < DEEPEST) part = this.sequence(depth + 1);
      else this.#notes.add(`Brackets more than ${DEEPEST} deep were left out.`);
    } else if (token?.type === "words" || token?.type === "phrase" || token?.type === "field") {
      this.#at++;
      const isPlace = token.type === "words" && PLACES.test(token.words[0]);
      part = isPlace ? { type: "field", field: "revelation", value: token.words[0] } : token;
    }
    if (!part && negations > 0) this.#notes.add("NOT lacks a word after it, so it was left out.");
    return part && negations % 2 === 1 ? { type: "not", part } : part;
  }
}

/**
 * Reads any text as a query, noting what it had to mend. OR binds more tightly than the AND between words, so
 * `Noah OR Lot sura:11` looks for both in that sura. Nothing comes back if no word or filter is left.
 */
export function parseQuery(text: string, notes: Set<string>): Query | undefined {
  if (isPlainWord(text) && !PLACES.test(text)) return { type: "words", words: [text] };
  return new Parser(text, notes).sequence(0);
}
