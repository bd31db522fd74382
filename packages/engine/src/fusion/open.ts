import { perEngineAndKey } from "../data/resources.ts";
import { STREAMS } from "../streams/index.ts";
import type { Stream } from "../streams/stream.ts";
import { gatherEvidence } from "./evidence.ts";
import { indexEvidence, Matcher } from "./matcher.ts";
import { type FittedModel, type IndexedLanguage, readFitted, readWordVectors } from "./model.ts";
import type { Weighed } from "./pipeline.ts";
import { QURTERMS } from "./qurterms.ts";

export interface Opened extends Weighed {
  fitted: FittedModel;
  /** The names of all that it draws on; its streams come first, in the order of their bits in `sources`. */
  streams: string[];
}

function streamsOf({ match }: FittedModel): Stream[] {
  return Object.keys(match.streams).flatMap((name) => STREAMS.filter((stream) => stream.name === name));
}

/** Opens the richest tier whose data is all installed, indexing it if this is its first use. */
export const openLanguage = perEngineAndKey((resources, language: IndexedLanguage): Opened => {
  const needs = (model: FittedModel): string[] =>
    streamsOf(model).flatMap((stream) => stream.datasets(resources, language));
  const packs = resources.store.has("qursim") ? readFitted(language, "packs") : undefined;
  const withPacks = packs !== undefined && needs(packs).every((id) => resources.store.has(id));
  const fitted = withPacks ? packs : readFitted(language, "base");
  const { match } = fitted;
  const datasets = [...needs(fitted), ...QURTERMS, ...(withPacks ? ["qursim"] : [])];
  const key = { name: `ask-${language}`, datasets, settings: match };
  const { evidence, weights } = resources.cache.get(key, () => {
    resources.options.onNote?.(`Indexing the verses (${language}). This is done once.`);
    return indexEvidence(gatherEvidence(resources, language, streamsOf(fitted), withPacks), match);
  });
  const streams = [...Object.keys(match.streams), "word vectors", "neighbouring verses"];
  if (language === "en") streams.push("qurterms");
  if (withPacks) streams.push("qursim");
  return {
    fitted,
    match,
    matcher: new Matcher(resources, language, evidence, readWordVectors(language)),
    weights,
    streams,
  };
});
