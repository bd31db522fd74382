// Measures the marks that `ask` puts on Arabic verses against QRCD's answers. PARMS_HOME must hold the packs.
import { Resources } from "../../../../packages/engine/src/data/resources.ts";
import { answeringStatement } from "../../../../packages/engine/src/spans/answering.ts";
import { placePassage } from "../../../../packages/engine/src/spans/features/placed.ts";
import { knowledge } from "../../../../packages/engine/src/spans/lore/lore.ts";
import { statementsOf } from "../../../../packages/engine/src/spans/statements.ts";
import { readPairs } from "./examples.ts";

const resources = new Resources();
const known = knowledge(resources);
const texts = resources.readVerses("quran.simple");
const { verseAt } = known.lore;

for (const part of ["train", "dev"] as const) {
  let [verses, marked, right, byChance] = [0, 0, 0, 0];
  for (const { question, split, golds } of readPairs(resources, part)) {
    const { places } = placePassage(known, split);
    const answering = golds.flatMap(([first, last]) => [...places.subarray(first, last + 1)]).filter((at) => at >= 0);
    for (const verse of new Set(answering.map((place) => verseAt[place]))) {
      const text = texts[verse];
      const statements = statementsOf(text, "ar");
      if (statements.length < 2) continue;
      verses++;
      const mark = answeringStatement(question, "ar", text);
      if (!mark) continue;
      const opening = verseAt.indexOf(verse);
      const offsets = [...text.matchAll(/[ء-ي]+/g)].flatMap(({ index }, at) =>
        answering.includes(opening + at) ? index : [],
      );
      const answers = ({ start, end }: typeof mark): boolean => offsets.some((at) => at >= start && at < end);
      marked++;
      right += Number(answers(mark));
      byChance += statements.filter(answers).length / statements.length;
    }
  }
  const share = (count: number): string => (count / marked).toFixed(2);
  console.log(`${part}: ${marked} of ${verses} verses marked; right ${share(right)}, by chance ${share(byChance)}`);
}
