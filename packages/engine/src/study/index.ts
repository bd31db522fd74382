import { ParmsError } from "@parms/common";
import type { Resources } from "../data/resources.ts";
import type { StudyFeature } from "./types.ts";

export type { StudyFeature };

export function studyFeature(_resources: Resources): StudyFeature {
  const pending = (): never => {
    throw new ParmsError("unavailable", "Study is not built yet.");
  };
  return {
    verses: pending,
    sura: pending,
    commentaries: pending,
    commentary: pending,
    words: pending,
    pronouns: pending,
    related: pending,
    concepts: pending,
    concept: pending,
    topics: pending,
    topic: pending,
  };
}
