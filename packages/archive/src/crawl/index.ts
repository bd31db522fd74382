export { crawl } from "./crawl.ts";
export { previewRecipe, proposeRecipe } from "./recipe/propose.ts";
export { checkRecipe, readRecipe } from "./recipe/recipe.ts";
