import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import { analyserFor } from "@parms/nlp";
import { accumulate, type Postings, transpose, unitLength, Vocabulary, weigh } from "@parms/ranking";
import { countTerms } from "../data/count.ts";
import { perEngine, type Resources } from "../data/resources.ts";
import { questions, subjects } from "../streams/question-index.ts";
import type { Stream } from "../streams/stream.ts";
import { translations } from "../streams/text.ts";

/** Each group of streams gives a verse one vector. Adding the Arabic text as a third found fewer of QurSim's pairs. */
const GROUPS: Stream[][] = [[translations], [questions, subjects]];
const LANGUAGE = "en";

/** Unit tf-idf vectors, by term and by verse. In `byVerse` the roles are swapped: its "documents" are terms. */
interface Space {
  byTerm: Postings;
  byVerse: Postings;
}

function buildSpace(resources: Resources, streams: readonly Stream[]): Space {
  const sources = streams.map((stream) => stream.texts(resources, LANGUAGE));
  const corpus = { size: VERSE_COUNT, textsOf: (verse: VerseId) => sources.flatMap((textsOf) => textsOf(verse)) };
  const counts = countTerms(corpus, analyserFor(LANGUAGE), new Vocabulary());
  const byTerm = unitLength(weigh(counts, { rarity: (holders, all) => Math.log(all / holders), strength: Math.sqrt }));
  return { byTerm, byVerse: transpose(byTerm) };
}

const spaces = perEngine((resources): Space[] => {
  const datasets = GROUPS.flat().flatMap((stream) => stream.datasets(resources, LANGUAGE));
  return resources.cache.get({ name: "study-similarity", datasets }, () =>
    GROUPS.map((streams) => buildSpace(resources, streams)),
  );
});

export const similarityStreams = (): string[] => GROUPS.flat().map(({ name }) => name);

/** Each verse's similarity to this one, from 0 to 1: the mean of their cosines. */
export function similaritiesTo(resources: Resources, verse: VerseId): Float32Array {
  const scores = new Float32Array(VERSE_COUNT);
  for (const { byTerm, byVerse } of spaces(resources)) {
    for (let at = byVerse.starts[verse]; at < byVerse.starts[verse + 1]; at++) {
      accumulate(scores, byTerm, byVerse.documents[at], byVerse.values[at] / GROUPS.length);
    }
  }
  return scores;
}
