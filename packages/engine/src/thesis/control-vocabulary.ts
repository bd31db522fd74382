import { memoise, ParmsError } from "@parms/common";
import { type CorpusMode, type ParallelCorpus, parallelCorpus } from "@parms/corpus";
import { type Analyser, type StemmerName, thesisAnalyser, type Word } from "@parms/nlp";
import { mergePostings, type Postings, PostingsWriter, type StringTable, Vocabulary, valueAt } from "@parms/ranking";
import { countTerms } from "../data/count.ts";
import { editionById, versesOf } from "../data/editions.ts";
import { conceptNames, QURANA, thesaurus } from "../data/ontologies.ts";
import { perEngineAndKey, type Resources } from "../data/resources.ts";
import { THESIS_EDITIONS, type ThesisParameters } from "./parameters.ts";

/** The parameters that decide which terms each document holds. */
export interface VocabularySettings {
  translation: string;
  stopWords: boolean;
  stemmer?: StemmerName;
  pronouns: boolean;
  synonyms?: "all" | "new";
}

/** Phase I: how often each term stands in each document. */
export interface ControlVocabulary {
  terms: StringTable;
  counts: Postings;
}

export function vocabularySettings(parameters: ThesisParameters): VocabularySettings {
  const { translation, stopWords, stemming, stemmer, resolvePronouns, wordnet, ignoreDuplicates } = parameters;
  const expands = wordnet === "documents" || wordnet === "both";
  return {
    translation,
    stopWords,
    stemmer: stemming ? stemmer : undefined,
    pronouns: resolvePronouns,
    synonyms: expands ? (ignoreDuplicates ? "new" : "all") : undefined,
  };
}

const analysers = memoise((key: string): Analyser => thesisAnalyser(JSON.parse(key)));

export function analyserOf({ stopWords, stemmer }: VocabularySettings): Analyser {
  return analysers(JSON.stringify({ stopWords, stemmer }));
}

export function editionsOf(resources: Resources, translation: string): { ids: readonly string[]; mode: CorpusMode } {
  if (translation === "merged" || translation === "side-by-side") return { ids: THESIS_EDITIONS, mode: translation };
  const { id, language, revision } = editionById(resources, translation);
  if (language !== "en")
    throw new ParmsError("invalid-input", `The thesis's systems search English, and ${id} is not.`);
  if (revision !== undefined)
    throw new ParmsError("invalid-input", `The thesis's systems search published editions, and ${id} is your own.`);
  return { ids: [id], mode: "single" };
}

export function datasetsOf(resources: Resources, { translation, pronouns, synonyms }: VocabularySettings): string[] {
  return [...editionsOf(resources, translation).ids, ...(pronouns ? QURANA : []), ...(synonyms ? ["wordnet"] : [])];
}

function countSynonyms(
  resources: Resources,
  corpus: ParallelCorpus,
  analyser: Analyser,
  vocabulary: Vocabulary,
): Postings {
  const writer = new PostingsWriter();
  const synonymsOf = memoise((word: Word) =>
    analyser.terms(thesaurus(resources)(word.folded)?.join(" ") ?? "").map((term) => vocabulary.add(term)),
  );
  for (let document = 0; document < corpus.size; document++) {
    for (const text of corpus.textsOf(document)) {
      analyser.scan(text, (word) => {
        if (!word.stop) for (const term of synonymsOf(word)) writer.add(term);
      });
    }
    writer.endDocument();
  }
  return writer.finish();
}

/** Ignoring duplicates, a synonym counts once, and only where the document lacks it. */
function withoutDuplicates(synonyms: Postings, own: Postings): Postings {
  const { starts, documents, values } = synonyms;
  for (let term = 0; term + 1 < starts.length; term++) {
    for (let at = starts[term]; at < starts[term + 1]; at++) values[at] = valueAt(own, term, documents[at]) > 0 ? 0 : 1;
  }
  return synonyms;
}

function build(resources: Resources, settings: VocabularySettings): ControlVocabulary {
  const { ids, mode } = editionsOf(resources, settings.translation);
  const translations = parallelCorpus(
    ids.map((id) => versesOf(resources, id)),
    mode,
  );
  const names = settings.pronouns ? conceptNames(resources, "english") : [];
  const textsOf = (document: number): string[] => [
    ...translations.textsOf(document),
    names[translations.unitOf(document)] ?? "",
  ];
  const analyser = analyserOf(settings);
  const vocabulary = new Vocabulary();
  let counts = countTerms({ ...translations, textsOf }, analyser, vocabulary);
  if (settings.synonyms) {
    const synonyms = countSynonyms(resources, translations, analyser, vocabulary);
    counts = mergePostings([counts, settings.synonyms === "new" ? withoutDuplicates(synonyms, counts) : synonyms]);
  }
  return { terms: vocabulary.toTable(), counts };
}

const KEPT_IN_MEMORY = 6;
const kept = perEngineAndKey((resources, key: string) => build(resources, JSON.parse(key)), KEPT_IN_MEMORY);

export function controlVocabulary(resources: Resources, settings: VocabularySettings): ControlVocabulary {
  return kept(resources, JSON.stringify(settings));
}
