// Prints how well each language's analyser retrieves, after the figure for lower-cased words alone.
import { DataStore } from "@parms/datasets";
import { Analyser, analyserFor } from "@parms/nlp";
import { measure } from "./retrieval.ts";
import { baseLanguages } from "./shelf.ts";

const store = new DataStore();
const plain = new Analyser({ fold: (word) => word.toLowerCase() });
const named = process.argv.slice(2);
for (const language of named.length > 0 ? named : baseLanguages().filter((each) => each !== "en" && each !== "ar")) {
  const mrr = measure(store, language);
  console.log(language, mrr(plain).toFixed(2), mrr(analyserFor(language)).toFixed(2));
}
