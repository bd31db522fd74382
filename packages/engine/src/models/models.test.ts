import { afterEach, expect, test, vi } from "vitest";
import { Resources } from "../data/resources.ts";
import { installedEncoders, modelFor } from "./index.ts";

const home = process.env.PARMS_TEST_MODELS_HOME;
afterEach(() => vi.unstubAllEnvs());

test("the base tier has no models, and a wrong folder is named", () => {
  expect(installedEncoders(new Resources())).toEqual([]);
  vi.stubEnv("PARMS_ENCODER", import.meta.dirname);
  expect(() => installedEncoders(new Resources())).toThrow("is not a model folder");
});

test("a language's own model comes before a multilingual one", () => {
  const models = [{ id: "any" }, { id: "english", language: "en" }];
  expect(["en", "ar"].map((language) => modelFor(models, language).id)).toEqual(["english", "any"]);
});

test.skipIf(!home)("every pulled encoder puts an answer nearer than another subject", async () => {
  const models = installedEncoders(new Resources({ home }));
  expect(models.length).toBeGreaterThan(0);
  for (const model of models) {
    const { encode, dimensions, close } = await model.open();
    const query = await encode(["Who built the ship?"], { role: "query" });
    const rows = await encode(["Noah constructed a large boat.", "Pay the orphans their money."]);
    const [near, far] = [0, dimensions].map((from) =>
      query.reduce((sum, value, at) => sum + value * rows[from + at], 0),
    );
    expect(near, model.id).toBeGreaterThan(far + 0.03);
    await close();
  }
});
