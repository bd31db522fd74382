// Asks the same model-written, model-labelled questions in five languages, and prints success@10 and MRR@10 for each.
import { readFileSync } from "node:fs";
import { openParms } from "@parms/engine";
import { evaluate, judgmentsOf, runSystem } from "@parms/eval";

const parms = openParms();
const table = readFileSync(new URL("languages.tsv", import.meta.url), "utf8");
const [[, ...languages], ...rows] = table
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

for (const [column, lang] of languages.entries()) {
  const questions = rows.map(([gold, ...texts], id) => ({
    id: String(id),
    text: texts[column],
    gold: gold.split(" "),
  }));
  const { run } = await runSystem({ name: lang, rank: ({ text }) => parms.rank(text, { lang }) }, questions);
  const { means } = evaluate(judgmentsOf(questions), run, ["success@10", "mrr@10"]);
  console.log(lang, ...Object.values(means).map((value) => value.toFixed(2)));
}
