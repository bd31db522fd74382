import type { Entry } from "@parms/archive";
import type { Resources } from "../../data/resources.ts";
import { openArchive } from "./open.ts";

export interface ArchivesApi {
  get(name: string, id: string): Entry | undefined;
}

export interface ArchivesFeature {
  archives: ArchivesApi;
}

export function archivesFeature(resources: Resources): ArchivesFeature {
  return { archives: { get: (name, id) => openArchive(resources, name).get(id) } };
}
