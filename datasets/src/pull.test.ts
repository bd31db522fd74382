import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DataStore, pullDataset, verifyDataset } from "./index.ts";

const contents = { "a.txt": "first file", "Task B/b.txt": "second file" };
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const dataset = {
  id: "sample",
  source: { type: "github", name: "owner/repo", pin: "abc" },
  files: Object.entries(contents).map(([path, text]) => ({ path, bytes: text.length, sha256: sha256(text) })),
};

async function setUp(respond = (response, text) => response.end(text)) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = decodeURI(request.url).replace("/owner/repo/abc/", "");
    requests.push(path);
    respond(response, contents[path], requests.length);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const store = new DataStore(mkdtempSync(join(tmpdir(), "parms-")));
  onTestFinished(() => {
    server.close();
    rmSync(store.home, { recursive: true });
  });
  const mirror = `http://127.0.0.1:${server.address().port}/`;
  const pull = (more) => pullDataset(store, dataset, { mirror, retryDelayMs: 1, ...more });
  return { store, requests, pull };
}

test("pulls with progress, and a second pull fetches nothing", async () => {
  const { store, requests, pull } = await setUp();
  const steps = [];
  expect(await pull({ onProgress: (step) => steps.push(step) })).toBe(2);
  expect(steps.at(-1)).toEqual({ task: "sample", done: 21, total: 21 });
  expect(await pull()).toBe(0);
  expect(requests).toHaveLength(2);
  expect((await verifyDataset(store, dataset)).status).toBe("ok");
});

test("retries a server error and a cut connection", async () => {
  const { store, pull } = await setUp((response, text, count) => {
    if (count === 1) response.writeHead(503).end();
    else if (count === 2) response.writeHead(200, { "content-length": 10 }).write("fir", () => response.destroy());
    else response.end(text);
  });
  await pull();
  expect(readFileSync(store.pathOf(dataset, dataset.files[0]), "utf8")).toBe("first file");
});

test("a corrupt download names both hashes and leaves nothing behind", async () => {
  const { store, pull } = await setUp((response) => response.end("other text"));
  await expect(pull()).rejects.toThrow(`${sha256("other text")}, not ${sha256("first file")}`);
  expect(readdirSync(store.folderOf(dataset))).toEqual([]);
  expect((await verifyDataset(store, dataset)).status).toBe("not pulled");
});

test("a missing file is not retried, and the next pull goes on from it", async () => {
  const { store, requests, pull } = await setUp((response, text, count) =>
    count === 2 ? response.writeHead(404).end() : response.end(text),
  );
  await expect(pull()).rejects.toThrow("answered 404");
  expect(store.holds(dataset)).toBe(false);
  await pull();
  expect(requests).toEqual(["a.txt", "Task B/b.txt", "Task B/b.txt"]);
});

test("verify finds a changed file, and a pull mends it", async () => {
  const { store, pull } = await setUp();
  await pull();
  writeFileSync(store.pathOf(dataset, dataset.files[0]), "changed");
  expect(await verifyDataset(store, dataset)).toMatchObject({
    status: "damaged",
    problems: [expect.stringContaining("a.txt")],
  });
  expect(await pull()).toBe(1);
});
