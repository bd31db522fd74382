import type { Resources } from "../data/resources.ts";

export type StudyFeature = object;

export function studyFeature(_resources: Resources): StudyFeature {
  return {};
}
