import { ParmsError, quoted } from "@parms/common";
import type { Postings } from "@parms/ranking";
import type { Resources } from "../data/resources.ts";
import { STREAMS } from "../streams/index.ts";
import type { Stream } from "../streams/stream.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { Matcher, weighEvidence } from "./matcher.ts";
import { type FittedModel, familyOf, readFitted, readWordVectors } from "./model.ts";
import { QURTERMS } from "./qurterms.ts";

/** A language's index with the model that it was weighed by. */
export interface Opened {
  fitted: FittedModel;
  matcher: Matcher;
  weights: Postings;
  /** The names of all that it draws on; its streams come first, in the order of their bits in `sources`. */
  streams: string[];
}

function streamsOf({ match }: FittedModel): Stream[] {
  return Object.keys(match.streams).flatMap((name) => STREAMS.filter((stream) => stream.name === name));
}

/** Opens the richest tier whose data is all installed, indexing it if this is its first use. */
export function openLanguage(resources: Resources, language: string): Opened {
  const family = familyOf(language);
  const needs = (model: FittedModel): string[] =>
    streamsOf(model).flatMap((stream) => stream.datasets(resources, language));
  const packs = family !== "other" && resources.store.has("qursim") ? readFitted(family, "packs") : undefined;
  const withPacks = packs !== undefined && needs(packs).every((id) => resources.store.has(id));
  const fitted = withPacks ? packs : readFitted(family, "base");
  if (needs(fitted).length === 0) {
    throw new ParmsError("not-found", `No translation is in the language ${quoted(language)}. See "parms editions".`);
  }
  const datasets = [...needs(fitted), "question-index", ...QURTERMS, ...(withPacks ? ["qursim"] : [])];
  const key = { name: `ask-${language}`, datasets, settings: fitted.match };
  const { evidence, weights } = resources.cache.get<{ evidence: Evidence; weights: Postings }>(key, () => {
    resources.options.onNote?.(`Indexing the verses (${language}). This is done once.`);
    const gathered = gatherEvidence(resources, language, streamsOf(fitted), { family, withQurSim: withPacks });
    return { evidence: gathered.evidence, weights: weighEvidence(gathered, fitted.match) };
  });
  const vectors = family === "other" ? undefined : readWordVectors(language);
  const used = { qurterms: language === "en", "word vectors": vectors, "neighbouring verses": true, qursim: withPacks };
  const streams = [
    ...Object.keys(fitted.match.streams),
    ...Object.entries(used).flatMap(([name, isUsed]) => (isUsed ? name : [])),
  ];
  return { fitted, matcher: new Matcher(resources, language, evidence, vectors), weights, streams };
}
