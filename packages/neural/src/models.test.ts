import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { openEncoder, openExtractor } from "./index.ts";
import { writeTinyModel } from "./tiny-model.fixture.ts";

const home = process.env.PARMS_TEST_MODELS_HOME;
const root = mkdtempSync(join(tmpdir(), "parms-model-"));
const folder = writeTinyModel(join(root, "tiny"));
afterAll(() => rmSync(root, { recursive: true }));

const product = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const texts = ["the ark", "who built the ark by the rain?", "", "who built the ark by the rain", "rain ".repeat(99)];

test("a folder without a model, and a missing runtime, are named", async () => {
  await expect(openEncoder(root)).rejects.toThrow("it has no config.json");
  await expect(openEncoder(folder, { home: root })).rejects.toThrow("Run: parms data pull runtime");
});

describe.skipIf(!home)("with the runtime", () => {
  test("a batch gives each text the unit vector that it has alone, in order, with progress", async () => {
    const { encode, dimensions } = await openEncoder(folder, { home, exact: true });
    const steps = [];
    const rows = await encode(texts, { onProgress: ({ done, total }) => steps.push(done / total) });
    for (const [at, text] of texts.entries())
      expect(product(await encode([text]), rows.subarray(at * dimensions))).toBeCloseTo(1, 5);
    expect(steps.at(-1)).toBe(1);
    expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
  });

  test("bytes agree with floats", async () => {
    const [bytes, floats] = await Promise.all([false, true].map((exact) => openEncoder(folder, { home, exact })));
    expect(product(await bytes.encode(texts), await floats.encode(texts)) / texts.length).toBeGreaterThan(0.999);
  });

  test("pooling, length and prompts come from the model's files", async () => {
    const own = writeTinyModel(join(root, "configured"));
    writeFileSync(join(own, "sentence_bert_config.json"), '{"max_seq_length":4}');
    writeFileSync(join(own, "config_sentence_transformers.json"), '{"prompts":{"query":"who "}}');
    const plain = await (await openEncoder(folder, { home })).encode(["who built"]);
    const query = async () => (await openEncoder(own, { home })).encode(["built the ark"], { role: "query" });
    expect(await query()).toEqual(plain);
    mkdirSync(join(own, "1_Pooling"));
    writeFileSync(join(own, "1_Pooling/config.json"), '{"pooling_mode_cls_token":true}');
    expect(product(await query(), plain)).toBeLessThan(0.9);
  });

  test("an extractor finds a word of two tokens wherever the windows fall", async () => {
    const { read } = await openExtractor(folder, { home });
    for (let place = 0; place < 70; place++) {
      const words = Array.from({ length: 70 }, (_, at) => ["ark.", "\u200b", "the"][at % 3]).with(place, "Noah");
      const { start, end } = await read("who built the ark?", words);
      expect([start, end].map((logits) => logits.indexOf(Math.max(...logits)))).toEqual([place, place]);
    }
  });

  test("damaged weights are named", async () => {
    const cut = writeTinyModel(join(root, "cut"));
    truncateSync(join(cut, "model.safetensors"), 7000);
    await expect(openEncoder(cut, { home })).rejects.toThrow("cannot be used: its weights file is cut short");
  });
});
