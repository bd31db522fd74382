import { VERSE_COUNT, type VerseId } from "@parms/corpus";
import { datasetById } from "@parms/datasets";
import * as readers from "@parms/ontologies";
import { idOf, stringAt, stringTable } from "@parms/ranking";
import { perEngine, perEngineAndKey, type Resources } from "./resources.ts";

export const QURANA = ["qurana.pron", "qurana.concepts"];

export const concepts = perEngine((resources) => {
  const list = resources.parse("qurana.concepts", ([xml]) => readers.readConcepts(xml));
  return new Map(list.map((concept) => [concept.id, concept]));
});

/** QurAna's segments and pronouns for a verse. Its XML takes seconds to parse, so it is cached. */
export const pronouns = perEngine((resources): ((verse: VerseId) => readers.AnnotatedVerse) => {
  resources.store.require(QURANA, "Resolving pronouns");
  const table = resources.cache.get({ name: "qurana", datasets: ["qurana.pron"] }, () =>
    stringTable(resources.parse("qurana.pron", readers.readPronouns).map((verse) => JSON.stringify(verse))),
  );
  return (verse) => JSON.parse(stringAt(table, verse));
});

/** For each verse, the names of the concepts that its pronouns mean, once for each pronoun. */
export function conceptNames(resources: Resources, language: "english" | "arabic"): string[] {
  const annotated = pronouns(resources);
  const nameOf = ({ concept }: readers.Pronoun): string => concepts(resources).get(concept)?.[language] ?? "";
  // "null" is QurAna's name for a pronoun that means nothing in particular.
  const namesIn = (verse: VerseId): string[] =>
    annotated(verse)
      .pronouns.map(nameOf)
      .filter((name) => name !== "null");
  return Array.from({ length: VERSE_COUNT }, (_, verse) => namesIn(verse).join(". "));
}

const versePairs = perEngine((resources) => resources.parse("qursim", ([csv]) => readers.readQurSim(csv)));

/** For each verse, those that QurSim relates to it, in either direction, at `degree` or more. */
export const relatedVerses = perEngineAndKey((resources, degree: number): VerseId[][] => {
  const related = Array.from({ length: VERSE_COUNT }, () => new Set<VerseId>());
  for (const pair of versePairs(resources)) {
    if (pair.degree < degree || pair.source === pair.target) continue;
    related[pair.source].add(pair.target);
    related[pair.target].add(pair.source);
  }
  return related.map((verses) => [...verses]);
});

export const topics = perEngine((resources) => readers.readTopics(resources.store.paths("topics.qul")[0]));

/** A commentary's text on each verse, from a pack or from the base tier. */
export function readCommentary(resources: Resources, id: string): readonly string[] {
  const { source, format = "" } = datasetById(id);
  if (source.type === "npm") return resources.readVerses(id);
  return resources.parse(id, (files) => readers.readCommentary(files, format));
}

/** The synonyms of an English word, or nothing if WordNet does not know it. */
export const thesaurus = perEngine((resources): ((word: string) => string[] | undefined) => {
  const { words, synonyms } = resources.cache.get({ name: "wordnet", datasets: ["wordnet"] }, () => {
    const entries = resources.parse("wordnet", readers.readWordNet);
    const lists = [...entries.values()].map((list) => list.join(" "));
    return { words: stringTable([...entries.keys()]), synonyms: stringTable(lists) };
  });
  return (word) => {
    const plain = readers.plainForms(word).find((form) => idOf(words, form) >= 0);
    return plain === undefined ? undefined : stringAt(synonyms, idOf(words, plain)).split(" ");
  };
});
