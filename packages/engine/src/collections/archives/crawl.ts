import { basename, extname } from "node:path";
import {
  type CrawlReport,
  type Draft,
  type Example,
  loadCrawler,
  type Proposal,
  type RecipeInput,
} from "@parms/archive";
import { ParmsError } from "@parms/common";
import type { Resources } from "../../data/resources.ts";
import { openLater } from "./open.ts";

/** `archive`, `delay` and `maxPages` take the place of the recipe's. */
interface CrawlOptions extends Pick<RecipeInput, "archive" | "delay" | "maxPages"> {
  /** Visits every page again, to find what the site has added or changed. */
  restart?: boolean;
  /** Ends the crawl early. The next one resumes it. */
  signal?: AbortSignal;
}

/** A recipe is an object, or the path of a JSON file. */
export interface CrawlApi {
  crawl(recipe: string | RecipeInput, options?: CrawlOptions): Promise<CrawlReport>;
  /** What the recipe reads from one page: by default, its first start page. Nothing is stored. */
  previewRecipe(recipe: string | RecipeInput, url?: string): Promise<Draft[]>;
  /** Works out a recipe from one page and a few words of its question and of its answer. */
  proposeRecipe(example: Example): Promise<Proposal>;
}

export function crawlApi(resources: Resources): CrawlApi {
  const { onNote, onProgress } = resources.options;
  async function checked(given: string | RecipeInput, changes: Partial<RecipeInput>) {
    const { checkRecipe, readRecipe } = await loadCrawler();
    const set = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
    return typeof given === "string"
      ? checkRecipe({ ...readRecipe(given), ...set }, given)
      : checkRecipe({ ...given, ...set });
  }
  return {
    async crawl(given, { archive, delay, maxPages, restart, signal } = {}) {
      const recipe = await checked(given, { archive, delay, maxPages });
      const name = recipe.archive ?? (typeof given === "string" ? basename(given, extname(given)) : undefined);
      if (!name) throw new ParmsError("invalid-input", 'The recipe: "archive" is missing');
      return (await loadCrawler()).crawl(openLater(resources, name), recipe, { restart, signal, onNote, onProgress });
    },
    previewRecipe: async (given, url) =>
      (await loadCrawler()).previewRecipe(await checked(given, { start: url }), { onNote }),
    proposeRecipe: async (example) => (await loadCrawler()).proposeRecipe(example, { onNote }),
  };
}
