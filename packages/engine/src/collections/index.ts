import type { Resources } from "../data/resources.ts";

export type CollectionsFeature = object;

export function collectionsFeature(_resources: Resources): CollectionsFeature {
  return {};
}
