import type { Resources } from "../data/resources.ts";

export type SearchFeature = object;

export function searchFeature(_resources: Resources): SearchFeature {
  return {};
}
