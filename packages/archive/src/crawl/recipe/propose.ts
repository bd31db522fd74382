import { ParmsError } from "@parms/common";
import type { Draft } from "../../store/entry.ts";
import { parsePage } from "../page/document.ts";
import { draftsOf } from "../page/drafts.ts";
import { PageError } from "../web/response.ts";
import { type Page, Site, type SiteOptions } from "../web/site.ts";
import { inferSelectors } from "./infer.ts";
import { checkRecipe, type Recipe, type RecipeInput, type Snippets } from "./recipe.ts";

export interface Example extends Snippets, Pick<RecipeInput, "delay" | "encoding"> {
  /** A page with an answered question. The other fields are a few words copied from it. */
  url: string;
}

export interface Proposal {
  recipe: RecipeInput;
  /** What the recipe reads from the page. */
  preview: Draft[];
}

async function firstPage(recipe: Recipe, options: SiteOptions): Promise<Page> {
  const [url] = recipe.start;
  try {
    return await (await Site.open(recipe, options)).page(url);
  } catch (error) {
    throw error instanceof PageError ? new ParmsError("unavailable", `${url}: ${error.message}`) : error;
  }
}

function read({ url, html }: Page, recipe: Recipe): Draft[] {
  const { drafts, faults } = draftsOf(parsePage(html), url, recipe);
  if (drafts.length > 0) return drafts;
  throw new ParmsError("not-found", `${url}: ${faults[0] ?? "the selectors find no question and answer"}`);
}

/** What a recipe reads from its first start page. Nothing is stored. */
export async function previewRecipe(recipe: Recipe, options: SiteOptions = {}): Promise<Draft[]> {
  return read(await firstPage(recipe, options), recipe);
}

export async function proposeRecipe(example: Example, options: SiteOptions = {}): Promise<Proposal> {
  const { delay, encoding } = example;
  const settings = checkRecipe({ start: example.url, question: "body", answer: "body", delay, encoding });
  const { url, html } = await firstPage(settings, options);
  const proposed = {
    version: 1,
    start: [url],
    follow: ["a"],
    ...inferSelectors(parsePage(html), example),
    delay,
    encoding,
  };
  const recipe: RecipeInput = JSON.parse(JSON.stringify(proposed));
  return { recipe, preview: read({ url, html }, checkRecipe(recipe)) };
}
