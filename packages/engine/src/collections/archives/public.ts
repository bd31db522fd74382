export type { Entry } from "@parms/archive";
export type { ArchivesApi } from "./index.ts";
