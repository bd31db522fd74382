import type { VerseId } from "@parms/corpus";
import { type Lists, packLists, topScores } from "@parms/ranking";
import { relatedVerses } from "../data/ontologies.ts";
import { perEngine, type Resources } from "../data/resources.ts";
import { presentVerse } from "../data/verse.ts";
import { listAt } from "./lists.ts";
import { readPage } from "./request.ts";
import { similaritiesTo, similarityStreams } from "./similarity.ts";
import type { PageOptions, RelatedResult, RelatedVerse } from "./types.ts";

const QURSIM = "qursim";
const DEFAULT_TOP = 10;
/** A scholar's link outranks all but a near repeat of the verse. */
const WORTH_OF_A_DEGREE = 0.5;

/** QurSim's links of degree 1 or more, then of degree 2. Its degree 0 marks verses that are not alike. */
const links = perEngine((resources): Lists[] => {
  if (!resources.store.has(QURSIM)) return [];
  return resources.cache.get({ name: "study-qursim", datasets: [QURSIM] }, () =>
    [1, 2].map((degree) => packLists(relatedVerses(resources, degree))),
  );
});

export function relatedTo(resources: Resources, verse: VerseId, options: PageOptions = {}): RelatedResult {
  const { offset, end, edition } = readPage(resources, options, DEFAULT_TOP);
  const degrees = new Map<VerseId, number>();
  for (const lists of links(resources)) {
    for (const other of listAt(lists, verse)) degrees.set(other, (degrees.get(other) ?? 0) + 1);
  }
  const scores = similaritiesTo(resources, verse);
  scores[verse] = 0;
  for (const [other, degree] of degrees) scores[other] += degree * WORTH_OF_A_DEGREE;
  const related = topScores(scores, end)
    .slice(offset)
    .map(({ document, score }): RelatedVerse => {
      const degree = degrees.get(document);
      const similarity = Math.round(1e4 * (score - (degree ?? 0) * WORTH_OF_A_DEGREE)) / 1e4;
      return Object.assign(presentVerse(resources, document, edition), { similarity, degree });
    });
  const streams = [...(links(resources).length > 0 ? [QURSIM] : []), ...similarityStreams()];
  return { verse: presentVerse(resources, verse, edition), streams, related };
}
