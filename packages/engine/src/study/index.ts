import type { Resources } from "../data/resources.ts";
import { commentaries, commentaryOn } from "./commentary.ts";
import { concordance, listConcepts, pronounsOf } from "./concepts.ts";
import { relatedTo } from "./related.ts";
import { verseNamed } from "./request.ts";
import { listTopics, openTopic } from "./topics.ts";
import type { StudyFeature } from "./types.ts";
import { studyVerses, suraText } from "./verses.ts";
import { wordsOf } from "./words.ts";

export type { StudyFeature };

export function studyFeature(resources: Resources): StudyFeature {
  return {
    verses: (refs, options) => studyVerses(resources, refs, options),
    sura: (sura, options) => suraText(resources, sura, options),
    commentaries: () => commentaries(resources),
    commentary: (ref, ids) => commentaryOn(resources, verseNamed(ref), ids),
    words: (ref) => wordsOf(resources, verseNamed(ref)),
    pronouns: (ref) => pronounsOf(resources, verseNamed(ref)),
    related: (ref, options) => relatedTo(resources, verseNamed(ref), options),
    concepts: (query) => listConcepts(resources, query),
    concept: (nameOrId, options) => concordance(resources, nameOrId, options),
    topics: (queryOrParent) => listTopics(resources, queryOrParent),
    topic: (nameOrId, options) => openTopic(resources, nameOrId, options),
  };
}
