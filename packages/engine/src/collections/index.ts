import { collectionNames } from "@parms/archive";
import type { Resources } from "../data/resources.ts";
import { type ArchivesFeature, archivesFeature } from "./archives/index.ts";
import { askCollection, rankCollection, streamOf } from "./ask.ts";
import { type CorporaApi, corporaApi } from "./corpora/index.ts";
import { entriesCiting } from "./entries/citations.ts";
import { showEntry } from "./entries/entry.ts";
import { openCollection } from "./open.ts";
import { labelAnswers } from "./selection/label.ts";
import type { AskCollectionsFeature, CollectionOptions, LabelledAnswer } from "./types.ts";

export interface CollectionsFeature extends ArchivesFeature, AskCollectionsFeature {
  corpora: CorporaApi;
  /** Says of each candidate whether it answers the question directly, is related to it or is irrelevant. */
  labelAnswers(
    question: string,
    candidates: readonly string[],
    options?: Pick<CollectionOptions, "lang" | "models">,
  ): Promise<LabelledAnswer[]>;
  /** Builds now what the first question would. With `vectors: "encoder"` it embeds a collection of any size. */
  indexCollection(name: string, options?: Pick<CollectionOptions, "vectors" | "models">): Promise<void>;
}

export function collectionsFeature(resources: Resources): CollectionsFeature {
  return {
    ...archivesFeature(resources),
    corpora: corporaApi(resources),
    collections: () => collectionNames(resources.store.home).map((name) => openCollection(resources, name).about),
    askCollection: (name, question, options) => askCollection(resources, name, question, options),
    rankCollection: (name, question, options) => rankCollection(resources, name, question, options),
    entry: (name, id) => showEntry(resources, name, id),
    entriesCiting: (ref, options) => entriesCiting(resources, ref, options),
    labelAnswers: (question, candidates, options) => labelAnswers(resources, question, candidates, options),
    async indexCollection(name, options = {}) {
      const { languages, space } = openCollection(resources, name);
      for (const language of languages) await space(language, streamOf(options));
    },
  };
}
