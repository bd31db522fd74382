import { firstVerseOf, SURA_COUNT, type VerseId, verseCountOf } from "@parms/corpus";
import { analyserFor } from "@parms/nlp";
import { translationsIn, versesOf } from "../../data/editions.ts";
import type { Resources } from "../../data/resources.ts";
import { total } from "../rank/fields.ts";

/** How well the text that is filed under one verse suits another, in units of evidence. */
type Fit = (filed: VerseId, verse: VerseId) => number;

const SHIFTS = [0, -1, 1, -2, 2, -3, 3];
/** The evidence that it takes to believe in the start or the end of a shift. */
const COST_OF_CHANGE = 4;
const MOST_WITNESSES = 3;
const WORDS_WORTH = 10;
/** The spread of the log of a translation's length around its verse's, and the most that one verse can say. */
const [SPREAD, MOST_SURPRISE] = [0.3, 2.5];

function fitByLength(resources: Resources, texts: readonly string[]): Fit {
  const arabic = versesOf(resources, "quran.simple");
  const excess: Fit = (filed, verse) => Math.log((texts[filed].length + 20) / (arabic[verse].length + 10));
  const present = [...texts.keys()].filter((verse) => texts[verse]);
  const usual = total(present.map((verse) => excess(verse, verse))) / present.length;
  return (filed, verse) => -Math.min(MOST_SURPRISE, ((excess(filed, verse) - usual) / SPREAD) ** 2 / 2);
}

/** The share of words in common with published translations. Nothing, if the language has none. */
function fitByWords(resources: Resources, texts: readonly string[], language: string): Fit | undefined {
  const ids = language === "ar" ? ["quran.simple"] : translationsIn(resources, language).map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const witnesses = ids.slice(-MOST_WITNESSES).map((id) => versesOf(resources, id));
  const analyser = analyserFor(language);
  const own = texts.map((text) => [...new Set(analyser.terms(text))]);
  const known = texts.map((_, verse) => new Set(witnesses.flatMap((verses) => analyser.terms(verses[verse]))));
  return (filed, verse) => {
    const shared = own[filed].filter((term) => known[verse].has(term)).length;
    return (WORDS_WORTH * shared) / Math.sqrt((own[filed].length + 1) * (known[verse].size + 1));
  };
}

/** The verses whose text suits a neighbour better, by the likeliest run of shifts through each sura. */
export function misplacedVerses(resources: Resources, texts: readonly string[], language: string): VerseId[] {
  const [byLength, byWords] = [fitByLength(resources, texts), fitByWords(resources, texts, language)];
  const fit: Fit = byWords ? (filed, verse) => byWords(filed, verse) + byLength(filed, verse) / 4 : byLength;
  const misplaced: VerseId[] = [];
  for (let sura = 1; sura <= SURA_COUNT; sura++) {
    const [first, end] = [firstVerseOf(sura), firstVerseOf(sura) + verseCountOf(sura)];
    let paths = SHIFTS.map((shift) => ({ score: shift === 0 ? 0 : -COST_OF_CHANGE, shifted: [] as VerseId[] }));
    const leader = (): (typeof paths)[number] => paths.reduce((best, path) => (path.score > best.score ? path : best));
    for (let verse = first; verse < end; verse++) {
      if (!texts[verse]) continue;
      const best = leader();
      paths = SHIFTS.map((shift, at) => {
        const { score, shifted } =
          paths[at].score >= best.score - COST_OF_CHANGE ? paths[at] : { ...best, score: best.score - COST_OF_CHANGE };
        const other = verse + shift;
        const gain = other >= first && other < end ? fit(verse, other) : Number.NEGATIVE_INFINITY;
        return { score: score + gain, shifted: shift === 0 ? shifted : [...shifted, verse] };
      });
    }
    // A shift starts and ends at a verse that was split or joined, which holds part of another.
    const around = leader().shifted.flatMap((verse) => [verse - 1, verse, verse + 1]);
    misplaced.push(...new Set(around.filter((verse) => verse >= first && verse < end && texts[verse])));
  }
  return misplaced;
}
