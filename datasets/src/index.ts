export { allDatasets, bundledPath, datasetById, selectDatasets, tierOf } from "./manifest.ts";
export { type PullOptions, pullDataset } from "./pull.ts";
export { DataStore } from "./store.ts";
export type { DataFile, Dataset, Erratum, ErratumPart, Kind, Source, Tier } from "./types.ts";
export { type Verdict, verifyDataset } from "./verify.ts";
