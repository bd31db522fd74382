import { messageOf, ParmsError } from "@parms/common";
import { SURA_COUNT, type Sura, suraInfo } from "@parms/corpus";
import {
  allDatasets,
  type Dataset,
  type PullOptions,
  pullDataset,
  selectDatasets,
  type Tier,
  tierOf,
  type Verdict,
  verifyDataset,
} from "@parms/datasets";
import { hasRuntime, installRuntime } from "@parms/neural";
import { allEditions, type Edition } from "./editions.ts";
import type { Resources } from "./resources.ts";

export type DatasetStatus = Omit<Dataset, "files"> & { tier: Tier; bytes: number; installed: boolean };

export interface Pulled {
  id: string;
  /** How many files were downloaded. */
  fetched: number;
}

export interface DataApi {
  /** Where packs, models, indexes and collections live. */
  readonly home: string;
  /** `names` are ids, tiers (`base`, `packs`, `models`) or groups such as `tafsir`; none means all. */
  list(names?: readonly string[]): DatasetStatus[];
  /**
   * Downloads what is missing or damaged, and with any model the `runtime` that runs it. One failure does
   * not stop the rest: it is thrown at the end. Open the engine again to use what came.
   */
  pull(names: readonly string[], options?: PullOptions & { onPulled?: (pulled: Pulled) => void }): Promise<Pulled[]>;
  verify(names?: readonly string[]): Promise<Verdict[]>;
  /** The paths of an installed dataset's files. */
  paths(id: string): string[];
}

export interface DataFeature {
  data: DataApi;
  editions(): Edition[];
  suras(): Sura[];
}

const RUNTIME = "runtime";

async function pull(
  { store, options: { onProgress, onNote } }: Resources,
  names: readonly string[],
  options: Parameters<DataApi["pull"]>[1] = {},
): Promise<Pulled[]> {
  const others = names.filter((name) => name.toLowerCase() !== RUNTIME);
  // A model marked `onRequest` serves few users, so it comes only when named or to be mended.
  const isWanted = (dataset: Dataset & { onRequest?: boolean }): boolean =>
    !dataset.onRequest || store.holds(dataset) || others.some((name) => name.toLowerCase() === dataset.id);
  const datasets = selectDatasets(others).filter(isWanted);
  const pulled: Pulled[] = [];
  const failures = new Map<string, unknown>();
  async function attempt(id: string, fetch: () => Promise<number>): Promise<void> {
    try {
      pulled.push({ id, fetched: await fetch() });
      options.onPulled?.(pulled[pulled.length - 1]);
    } catch (error) {
      failures.set(id, error);
    }
  }
  for (const dataset of datasets)
    await attempt(dataset.id, () => pullDataset(store, dataset, { onProgress, ...options }));
  if (others.length < names.length || datasets.some((dataset) => dataset.kind === "model" && store.holds(dataset))) {
    if (!hasRuntime(store.home)) onNote?.("Installing ONNX Runtime into the data folder with npm.");
    await attempt(RUNTIME, async () => Number(await installRuntime(store.home)));
  }
  if (failures.size === 0) return pulled;
  const [cause] = failures.values();
  const rest = pulled.length > 0 ? `The other ${pulled.length} are in place. ` : "";
  const advice = `${rest}To fetch what failed, run: parms data pull ${[...failures.keys()].join(" ")}`;
  throw new ParmsError("unavailable", `${messageOf(cause).replace(/\.$/, "")}. ${advice}`, { cause });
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
      pull: (names, options) => pull(resources, names, options),
      async verify(names) {
        const verdicts = [];
        for (const dataset of select(names)) verdicts.push(await verifyDataset(store, dataset));
        return verdicts;
      },
    },
  };
}
