import { messageOf } from "@parms/common";
import type { CheerioAPI } from "cheerio";
import { cleanFields, toDraft } from "../../clean/draft.ts";
import type { Draft } from "../../store/entry.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { extract } from "./extract.ts";

/** A page's entries, and why any others on it are unfit to store. */
export function draftsOf($: CheerioAPI, url: string, recipe: Recipe): { drafts: Draft[]; faults: string[] } {
  const drafts: Draft[] = [];
  const faults: string[] = [];
  for (const fields of extract($, recipe)) {
    const text = `${fields.question}${fields.answer}`;
    try {
      // A stray bad byte is the site's own; many mean that the page was read in the wrong encoding.
      if (text.split("\ufffd").length - 1 > 2 + text.length / 200)
        faults.push('garbled text; set "encoding" in the recipe');
      else if (!fields.question) faults.push("the question is empty");
      else drafts.push(toDraft(cleanFields({ ...fields, source: url }, { plain: true })));
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  return { drafts, faults };
}
