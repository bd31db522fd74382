import { expect, test } from "vitest";
import { allDatasets, DataStore, selectDatasets, verifyDataset } from "./index.ts";

test("every dataset has a unique id, a credit, terms and hashed files", () => {
  expect(new Set(allDatasets().map(({ id }) => id)).size).toBe(allDatasets().length);
  for (const { id, credit, terms, files } of allDatasets()) {
    expect(credit && terms && files.length, id).toBeTruthy();
    for (const file of files) expect(file.sha256, id).toMatch(/^[0-9a-f]{64}$/);
  }
});

test("the base tier matches its hashes", async () => {
  const store = new DataStore();
  for (const dataset of selectDatasets(["base"])) expect((await verifyDataset(store, dataset)).problems).toEqual([]);
});

test("names select by id, tier or group", () => {
  expect(selectDatasets(["QurAna", "qurana.pron"]).map(({ id }) => id)).toEqual(["qurana.pron", "qurana.concepts"]);
  expect(() => selectDatasets(["nothing"])).toThrow('No dataset is called "nothing"');
});

test("a missing pack names the command that pulls it", () => {
  expect(() => new DataStore().paths("qursim")).toThrow("Run: parms data pull qursim");
});
