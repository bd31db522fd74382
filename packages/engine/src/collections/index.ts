import type { Resources } from "../data/resources.ts";
import { type ArchivesFeature, archivesFeature } from "./archives/index.ts";

export type CollectionsFeature = ArchivesFeature;

export function collectionsFeature(resources: Resources): CollectionsFeature {
  return { ...archivesFeature(resources) };
}
