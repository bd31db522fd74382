import { VERSE_COUNT } from "@parms/corpus";
import {
  absorbRelated,
  accumulate,
  documentFrequency,
  idOf,
  type Postings,
  type StringTable,
  topScores,
  unitLength,
  valueAt,
  WEIGHTINGS,
  weigh,
} from "@parms/ranking";
import { labelOf } from "../ask/explain.ts";
import type { Explanation, QueryTerm, Ranker, Ranking } from "../ask/types.ts";
import { relatedVerses } from "../data/ontologies.ts";
import { perEngineAndKey, type Resources } from "../data/resources.ts";
import { analyserOf, controlVocabulary, datasetsOf, vocabularySettings } from "./control-vocabulary.ts";
import { PRESETS, type ThesisParameters } from "./parameters.ts";
import { questionTerms } from "./question-terms.ts";

interface Index {
  terms: StringTable;
  weights: Postings;
}

const STRONGLY_RELATED = 2;

function openIndex(resources: Resources, parameters: ThesisParameters): Index {
  const settings = vocabularySettings(parameters);
  const datasets = datasetsOf(resources, settings);
  resources.store.require([...datasets, ...(parameters.rerank ? ["qursim"] : [])], "This preset");
  const build = (): Index => {
    const { terms, counts } = controlVocabulary(resources, settings);
    const weights = weigh(counts, WEIGHTINGS[parameters.weight]);
    return { terms, weights: parameters.similarity === "cosine" ? unitLength(weights) : weights };
  };
  // Only the presets themselves are saved, so that no choice of parameters can fill the disk.
  const preset = Object.entries(PRESETS).find(([, values]) => JSON.stringify(values) === JSON.stringify(parameters));
  return preset ? resources.cache.get({ name: `thesis-${preset[0]}`, datasets, settings: parameters }, build) : build();
}

/** LESK counts each shared term once. Cosine weighs the question's terms and scales them to length 1. */
function weighQuestion(terms: QueryTerm[], index: Index, { similarity, weight }: ThesisParameters): void {
  for (const term of terms) {
    const frequency = documentFrequency(index.weights, idOf(index.terms, term.term));
    if (similarity === "lesk") term.weight = 1;
    else term.weight = frequency && WEIGHTINGS[weight].inQuestion(term.weight, frequency, index.weights.documentCount);
  }
  if (similarity === "lesk") return;
  const length = Math.hypot(...terms.map((term) => term.weight)) || 1;
  for (const term of terms) term.weight /= length;
}

/** Side by side, a verse has a document for each translation and is as good as its best one. */
function bestPerVerse(scores: Float32Array): Float32Array {
  const best = scores.slice(0, VERSE_COUNT);
  for (let document = VERSE_COUNT; document < scores.length; document++) {
    best[document % VERSE_COUNT] = Math.max(best[document % VERSE_COUNT], scores[document]);
  }
  return best;
}

function streamsOf({ translateTerms, wordnet, resolvePronouns, rerank }: ThesisParameters): string[] {
  const used = {
    translations: true,
    qurterms: translateTerms,
    wordnet: wordnet !== "none",
    qurana: resolvePronouns,
    qursim: rerank,
  };
  return Object.entries(used).flatMap(([name, isUsed]) => (isUsed ? [name] : []));
}

function createRanker(resources: Resources, parameters: ThesisParameters): Ranker {
  const index = openIndex(resources, parameters);
  const analyser = analyserOf(vocabularySettings(parameters));
  const streams = streamsOf(parameters);

  function rank(question: string, top: number): Ranking {
    const terms = questionTerms(resources, question, analyser, parameters);
    weighQuestion(terms, index, parameters);
    const scores = new Float32Array(index.weights.documentCount);
    for (const { term, weight } of terms) accumulate(scores, index.weights, idOf(index.terms, term), weight);
    const best = bestPerVerse(scores);
    const verses = parameters.rerank
      ? absorbRelated(topScores(best, VERSE_COUNT), (verse) => relatedVerses(resources, STRONGLY_RELATED)[verse]).slice(
          0,
          top,
        )
      : topScores(best, top);

    function explain(verse: number): Explanation {
      let document = verse;
      while (scores[document] !== best[verse]) document += VERSE_COUNT;
      const value = verses.find((each) => each.document === verse)?.score ?? 0;
      const parts = terms.map((term) => ({
        label: labelOf(term),
        value: term.weight * valueAt(index.weights, idOf(index.terms, term.term), document),
      }));
      parts.push({ label: "lent by related verses (QurSim)", value: value - best[verse] });
      return { label: "score", value, parts: parts.filter((part) => part.value > 0).sort((a, b) => b.value - a.value) };
    }
    // The thesis has no notion of doubt: whatever shares a term is an answer.
    return { verses, terms, streams, corrections: [], confident: verses.length > 0, explain };
  }
  return { language: "en", analyser, rank };
}

const KEPT_IN_MEMORY = 6;
const rankers = perEngineAndKey((resources, key: string) => createRanker(resources, JSON.parse(key)), KEPT_IN_MEMORY);

/** The five phases of the thesis under one setting of its parameters. */
export function thesisRanker(resources: Resources, parameters: ThesisParameters): Ranker {
  return rankers(resources, JSON.stringify({ ...parameters, cutoff: PRESETS.bps.cutoff }));
}
