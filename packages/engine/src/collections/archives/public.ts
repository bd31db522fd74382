export {
  type CrawlReport,
  type Draft,
  type Entry,
  EXPORT_FORMATS,
  type ExportFormat,
  type Fields,
  type ImportReport,
  type Proposal,
  type RecipeInput,
  type Tally,
} from "@parms/archive";
export type { ArchivesApi } from "./index.ts";
