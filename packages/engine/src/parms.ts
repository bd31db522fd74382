import { type AskFeature, askFeature } from "./ask/index.ts";
import { type IntentFeature, intentFeature } from "./ask/intent.ts";
import { type CollectionsFeature, collectionsFeature } from "./collections/index.ts";
import { type DataFeature, dataFeature } from "./data/index.ts";
import { type OpenOptions, Resources } from "./data/resources.ts";
import { type SearchFeature, searchFeature } from "./search/index.ts";
import { type SpansFeature, spansFeature } from "./spans/index.ts";
import { type StudyFeature, studyFeature } from "./study/index.ts";
import { type ThesisFeature, thesisFeature } from "./thesis/index.ts";

export type Parms = AskFeature &
  IntentFeature &
  SearchFeature &
  StudyFeature &
  SpansFeature &
  CollectionsFeature &
  ThesisFeature &
  DataFeature;

/** Opens the engine. This is instant: each feature loads its data when it is first used. */
export function openParms(options?: OpenOptions): Parms {
  const resources = new Resources(options);
  const search = searchFeature(resources);
  return {
    ...askFeature(resources),
    ...intentFeature(search),
    ...search,
    ...studyFeature(resources),
    ...spansFeature(resources),
    ...collectionsFeature(resources),
    ...thesisFeature(resources),
    ...dataFeature(resources),
  };
}
