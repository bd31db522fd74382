import { refOf, VERSE_COUNT } from "@parms/corpus";
import { stringAt, stringCount } from "@parms/ranking";
import type { Resources } from "../data/resources.ts";
import { controlVocabulary, datasetsOf, editionsOf, vocabularySettings } from "./control-vocabulary.ts";
import { type Preset, type ThesisParameters, thesisParameters } from "./parameters.ts";

export interface VocabularyEntry {
  term: string;
  /** A verse, followed by its edition where translations stand side by side. */
  document: string;
  count: number;
}

export interface ThesisFeature {
  /** The control vocabulary of a thesis system, term by term (level 3). Grouped by document it is level 2. */
  controlVocabulary(preset?: Preset, parameters?: Partial<ThesisParameters>): Iterable<VocabularyEntry>;
}

export function thesisFeature(resources: Resources): ThesisFeature {
  return {
    *controlVocabulary(preset, parameters) {
      const settings = vocabularySettings(thesisParameters(preset, parameters));
      resources.store.require(datasetsOf(resources, settings), "This preset");
      const { ids, mode } = editionsOf(resources, settings.translation);
      const { terms, counts } = controlVocabulary(resources, settings);
      for (let id = 0; id < stringCount(terms); id++) {
        const term = stringAt(terms, id);
        for (let at = counts.starts[id]; at < counts.starts[id + 1]; at++) {
          const ref = refOf(counts.documents[at] % VERSE_COUNT);
          const edition = ids[Math.floor(counts.documents[at] / VERSE_COUNT)];
          yield { term, document: mode === "side-by-side" ? `${ref} ${edition}` : ref, count: counts.values[at] };
        }
      }
    },
  };
}
