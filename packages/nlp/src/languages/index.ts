import { memoise } from "@parms/common";
import { Analyser, type Filters } from "../analyser.ts";
import { foldLatin } from "../fold.ts";
import { arabic } from "./arabic.ts";
import { english } from "./english.ts";
import { persian } from "./persian.ts";
import { analyserByRecipe } from "./recipes.ts";

const LANGUAGES: Record<string, () => Filters> = { ar: arabic, en: english, fa: persian };

/** The analyser of a language, by its ISO 639 code. */
export const analyserFor = memoise((language: string): Analyser => {
  if (Object.hasOwn(LANGUAGES, language)) return new Analyser(LANGUAGES[language]());
  return analyserByRecipe(language) ?? new Analyser({ fold: foldLatin });
}, 64);
