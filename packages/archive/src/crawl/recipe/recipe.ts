import { readFileSync, statSync } from "node:fs";
import { ParmsError, quoted } from "@parms/common";
import { readFailure } from "@parms/tables";
import { load } from "cheerio";
import { z } from "zod";

const LARGEST_FILE = 1_000_000;
const SHORTEST_DELAY = 0.5;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function passes(check: (value: string) => unknown): (value: string) => boolean {
  return (value) => {
    try {
      return check(value) !== false;
    } catch {
      return false;
    }
  };
}

function oneOrMore(item: z.ZodString): z.ZodType<string[], string | string[]> {
  return z.preprocess((value: string | string[]) => (typeof value === "string" ? [value] : value), z.array(item));
}

const text = z
  .string({ error: ({ input }) => (input === undefined ? "is missing" : "must be text") })
  .trim()
  .min(1, "is empty");
const selector = text.refine(
  passes((css) => load("<p>")(css)),
  "is not a CSS selector",
);
const address = text.refine(
  passes((url) => /^https?:$/.test(new URL(url).protocol) && !new URL(url).username && !new URL(url).password),
  "must be an http or https address with no password",
);
const part = z.preprocess(
  (value: string | { selector: string; after?: string | string[]; before?: string | string[] }) =>
    typeof value === "object" ? value : { selector: value },
  z.strictObject({ selector, after: oneOrMore(text).optional(), before: oneOrMore(text).optional() }),
);
const pattern = text.regex(/^[/*]/, 'must start with "/" or "*"');

const schema = z.strictObject({
  version: z.literal(1, "must be 1").default(1),
  archive: text.optional(),
  start: oneOrMore(address).refine((pages) => pages.length > 0, "is empty"),
  follow: oneOrMore(selector).default(["a"]),
  include: oneOrMore(pattern).default([]),
  exclude: oneOrMore(pattern).default([]),
  item: selector.optional(),
  split: z.boolean().default(false),
  title: part.optional(),
  question: part,
  answer: part,
  category: selector.optional(),
  remove: oneOrMore(selector).default([]),
  encoding: text
    .refine(
      passes((label) => new TextDecoder(label)),
      "is not a known encoding",
    )
    .optional(),
  delay: z.number().min(0).max(600).default(1),
  maxPages: z.int().min(1).max(1_000_000).default(10_000),
  maxBytes: z.int().min(1).max(20_000_000).default(5_000_000),
});

/** A recipe as a user writes it. */
export type RecipeInput = z.input<typeof schema>;
export type Recipe = z.output<typeof schema>;
export type Part = Recipe["answer"];
export type Selectors = Pick<RecipeInput, "item" | "split" | "title" | "question" | "answer" | "category">;

/** A few words of each field, copied from a page. */
export interface Snippets {
  question: string;
  answer: string;
  title?: string;
  category?: string;
}

/** `place` names the recipe in messages. */
export function checkRecipe(input: unknown, place = "The recipe"): Recipe {
  const refusal = (reason: string): ParmsError => new ParmsError("invalid-input", `${place}: ${reason}`);
  const { data: recipe, error } = schema.safeParse(input);
  if (!recipe) {
    const { path, message } = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
    const problem = message.replace(
      /^[A-Z]/,
      (first) => `${path.length > 0 ? "is wrong: " : ""}${first.toLowerCase()}`,
    );
    throw refusal(path.length > 0 ? `${quoted(String(path[0]))} ${problem}` : problem);
  }
  const { origin, hostname } = new URL(recipe.start[0]);
  const stray = recipe.start.find((page) => new URL(page).origin !== origin);
  if (stray) throw refusal(`a recipe is for one site, and ${quoted(stray)} is not on ${origin}`);
  if (recipe.delay < SHORTEST_DELAY && !LOOPBACK.test(hostname)) {
    throw refusal(`"delay" must be at least ${SHORTEST_DELAY} seconds, unless the site is on this computer`);
  }
  return recipe;
}

/** The JSON in a recipe's file, not yet checked. */
export function readRecipe(path: string): object {
  try {
    if (statSync(path).size > LARGEST_FILE) throw new ParmsError("too-large", `${path}: a recipe may hold 1 MB`);
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw readFailure(path, error);
    throw new ParmsError("invalid-input", `${path}: not valid JSON (${error.message.replace(/\s+/g, " ")})`);
  }
}
