// Measures search by sound. Its costs are set by rule, so there is nothing to fit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { refOf } from "@parms/corpus";
import { openParms } from "@parms/engine";
import { evaluate, judgmentsOf, readQuestions } from "@parms/eval";

const parms = openParms();
const refsFor = (query: string, top: number): string[] => parms.search(query, { top }).hits.map(({ ref }) => ref);

const questions = await readQuestions(join(process.env.PARMS_SAMPLES ?? "", "questions", "sounds.jsonl"));
for (const [name, write] of Object.entries({ "sound:": (text: string) => `sound:"${text}"`, plain: String })) {
  const run = new Map(questions.map(({ id, text }) => [id, refsFor(write(text), 100)]));
  const { means } = evaluate(judgmentsOf(questions), run, ["map@100"]);
  console.log(`${questions.length} spellings as ${name} MAP@100 ${means["map@100"].toFixed(3)}`);
}

// Other phrases in other habits: words two to four of every fifth verse of the published transliterations.
for (const id of ["en.transliteration", "tr.transliteration"]) {
  const verses: string[] = JSON.parse(readFileSync(parms.data.paths(id)[0], "utf8"));
  const trials = verses.flatMap((text, verse) => {
    const words = text.replace(/<[^>]*>/g, "").split(" ");
    return verse % 5 === 0 && words.length >= 4 ? [{ ref: refOf(verse), phrase: words.slice(1, 4).join(" ") }] : [];
  });
  const found = trials.filter(({ ref, phrase }) => refsFor(`sound:"${phrase}"`, 100).includes(ref));
  console.log(`${id}: ${found.length} of ${trials.length} phrases find their verse among the first 100`);
}
