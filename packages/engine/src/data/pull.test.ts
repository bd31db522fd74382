import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { openParms } from "../index.ts";

const home = mkdtempSync(join(tmpdir(), "parms-pull-"));
afterAll(() => rmSync(home, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

/** Pulls from a hub that drops every connection, and gives the error and the models that were asked for. */
async function pullFromBrokenHub(names) {
  const asked = new Set();
  const server = createServer((request) => {
    asked.add(request.url.split("/resolve/")[0]);
    request.destroy();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const hub = `http://127.0.0.1:${server.address().port}`;
  const error = await openParms({ home })
    .data.pull(names, { hub, retryDelayMs: 1 })
    .catch((thrown) => thrown);
  server.close();
  return { error, asked };
}

test("a hub that cannot be reached is tried for one model, and the error names all that are missing", async () => {
  const { error, asked } = await pullFromBrokenHub(["models", "model.reader"]);
  expect(asked.size).toBe(1);
  expect(error.code).toBe("unavailable");
  expect(error.message).toMatch(/^Could not pull model\.\S+ .*run: parms data pull model\..*model\.reader$/);
});

test("a model that is on request is left out of its tier", async () => {
  expect((await pullFromBrokenHub(["models"])).error.message).not.toContain("model.reader");
});

test.skipIf(!process.env.PARMS_MIRROR)("packs arrive though models fail", async () => {
  const { error } = await pullFromBrokenHub(["models", "qursim"]);
  expect(error.message).toContain("Everything else is in place");
  expect(openParms({ home }).data.list(["qursim"])[0].installed).toBe(true);
});

test("a missing npm is named", async () => {
  vi.stubEnv("PATH", home);
  await expect(openParms({ home }).data.pull(["runtime"])).rejects.toThrow("npm is not on PATH");
});
