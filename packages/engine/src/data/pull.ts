import { messageOf, ParmsError } from "@parms/common";
import { type Dataset, type PullOptions, pullDataset, selectDatasets } from "@parms/datasets";
import { hasRuntime, installRuntime } from "@parms/neural";
import type { Resources } from "./resources.ts";

export interface Pulled {
  id: string;
  /** How many files were downloaded. */
  fetched: number;
}

export interface PullAllOptions extends PullOptions {
  onPulled?: (pulled: Pulled) => void;
}

const RUNTIME = "runtime";

export async function pullAll(
  { store, options: { onProgress, onNote } }: Resources,
  names: readonly string[],
  options: PullAllOptions = {},
): Promise<Pulled[]> {
  const others = names.filter((name) => name.toLowerCase() !== RUNTIME);
  const isWanted = (dataset: Dataset): boolean =>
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
  // A host that cannot be reached is waited for once, not once for each of its datasets.
  const unreachable = new Map<string, unknown>();
  for (const dataset of datasets) {
    const { id, source } = dataset;
    if (unreachable.has(source.type) && !store.holds(dataset)) failures.set(id, unreachable.get(source.type));
    else await attempt(id, () => pullDataset(store, dataset, { onProgress, ...options }));
    if (failures.has(id) && messageOf(failures.get(id)).includes("fetch failed"))
      unreachable.set(source.type, failures.get(id));
  }
  if (others.length < names.length || datasets.some((dataset) => dataset.kind === "model" && store.holds(dataset))) {
    if (!hasRuntime(store.home)) onNote?.("Installing ONNX Runtime into the data folder with npm.");
    await attempt(RUNTIME, async () => Number(await installRuntime(store.home)));
  }
  if (failures.size === 0) return pulled;
  const [cause] = failures.values();
  const rest = pulled.length > 0 ? "Everything else is in place. " : "";
  const advice = `${rest}To fetch what failed, run: parms data pull ${[...failures.keys()].join(" ")}`;
  throw new ParmsError("unavailable", `${messageOf(cause).replace(/\.$/, "")}. ${advice}`, { cause });
}
