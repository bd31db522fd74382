import { ParmsError, quoted } from "@parms/common";
import type { Draft } from "../store/entry.ts";
import { evenlySpaced } from "../store/fingerprint.ts";
import { withoutMarkup } from "./markup.ts";

const LONGEST_TEXT = 2_000_000;
const LONGEST_ID = 500;

/** An entry's fields as a user gives them. */
export type Fields = Partial<Draft>;

export interface CleanOptions {
  /** Takes the text as it is, tags and all. */
  plain?: boolean;
}

function cleanText(field: string, text: string, { plain }: CleanOptions): string {
  if (text.length > LONGEST_TEXT) {
    throw new ParmsError("too-large", `the ${field} is longer than ${LONGEST_TEXT.toLocaleString("en")} characters`);
  }
  // SQLite's driver would end the text at a NUL.
  const whole = text.replaceAll("\0", "");
  return (plain ? whole : withoutMarkup(whole)).replace(/\r\n?/g, "\n").trim();
}

/** Only web addresses pass, because apps show a source as a link. */
export function webAddress(text: string): string | undefined {
  const address = text.trim().replace(/^www\./i, "https://$&");
  return /^https?:\/\/[^\p{Cc}]+$/iu.test(address) && URL.canParse(address) ? address : undefined;
}

/** Cleans the fields that are given, and leaves the others out. */
export function cleanFields(fields: Fields, options: CleanOptions = {}): Fields {
  const { id, title, question, answer, categories, source } = fields;
  const line = (field: string, text: string): string => evenlySpaced(cleanText(field, text, options));
  const clean: Fields = {};
  if (id?.trim()) clean.id = evenlySpaced(cleanText("id", id, { plain: true }));
  if (title !== undefined) clean.title = line("title", title);
  if (question !== undefined) clean.question = cleanText("question", question, options);
  if (answer !== undefined) clean.answer = cleanText("answer", answer, options);
  if (categories) clean.categories = [...new Set(categories.map((name) => line("category", name)).filter(Boolean))];
  if (source !== undefined) clean.source = source.trim() && webAddress(source);
  if (source && clean.source === undefined) {
    throw new ParmsError("invalid-input", `the source ${quoted(source)} is not an http or https address`);
  }
  if (clean.id && clean.id.length > LONGEST_ID) {
    throw new ParmsError("too-large", `the id is longer than ${LONGEST_ID} characters`);
  }
  return clean;
}

/** Checks that clean fields make an entry. */
export function toDraft({ question = "", answer = "", categories = [], ...rest }: Fields): Draft {
  if (!question && !rest.title) throw new ParmsError("invalid-input", "the question is empty");
  if (!answer) throw new ParmsError("invalid-input", "the answer is empty");
  return { ...rest, question, answer, categories };
}
