import { DataStore, pullDataset, selectDatasets } from "@parms/datasets";
import type { TestProject } from "vitest/node";

/** Before a test run with `PARMS_MIRROR` set, fills the data folder that the tests of packs open. */
export default async function pullTestPacks({ config }: TestProject): Promise<void> {
  if (!process.env.PARMS_MIRROR) return;
  const store = new DataStore(config.env.PARMS_TEST_PACKS_HOME);
  for (const dataset of selectDatasets(["packs"])) if (!store.holds(dataset)) await pullDataset(store, dataset);
}
