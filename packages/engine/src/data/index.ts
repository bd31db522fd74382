import { SURA_COUNT, type Sura, suraInfo } from "@parms/corpus";
import {
  allDatasets,
  type Dataset,
  selectDatasets,
  type Tier,
  tierOf,
  type Verdict,
  verifyDataset,
} from "@parms/datasets";
import { allEditions, type Edition } from "./editions.ts";
import { type PullAllOptions, type Pulled, pullAll } from "./pull.ts";
import type { Resources } from "./resources.ts";

export type DatasetStatus = Omit<Dataset, "files"> & { tier: Tier; bytes: number; installed: boolean };

interface DataApi {
  /** Where packs, models, indexes and collections live. */
  readonly home: string;
  /** `names` are ids, tiers (`base`, `packs`, `models`) or groups such as `tafsir`; none means all. */
  list(names?: readonly string[]): DatasetStatus[];
  /**
   * Downloads what is missing or damaged, and with any model the `runtime` that runs it. One failure does
   * not stop the rest: it is thrown at the end. Open the engine again to use what came.
   */
  pull(names: readonly string[], options?: PullAllOptions): Promise<Pulled[]>;
  verify(names?: readonly string[]): Promise<Verdict[]>;
  /** The paths of an installed dataset's files. */
  paths(id: string): string[];
}

export interface DataFeature {
  data: DataApi;
  editions(): Edition[];
  suras(): Sura[];
}

export function dataFeature(resources: Resources): DataFeature {
  const { store } = resources;
  const select = (names: readonly string[] = []): readonly Dataset[] =>
    names.length > 0 ? selectDatasets(names) : allDatasets();
  return {
    editions: () => allEditions(resources),
    suras: () => Array.from({ length: SURA_COUNT }, (_, before) => suraInfo(before + 1)),
    data: {
      home: store.home,
      paths: (id) => store.paths(id),
      list: (names) =>
        select(names).map((dataset) => {
          const { files, ...about } = dataset;
          const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
          return { ...about, tier: tierOf(dataset), bytes, installed: store.holds(dataset) };
        }),
      pull: (names, options) => pullAll(resources, names, options),
      async verify(names) {
        const verdicts = [];
        for (const dataset of select(names)) verdicts.push(await verifyDataset(store, dataset));
        return verdicts;
      },
    },
  };
}
