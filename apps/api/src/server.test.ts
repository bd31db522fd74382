import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IndexNeeded, openParms } from "@parms/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "./client.ts";
import { startServer } from "./server.ts";

async function started() {
  const home = mkdtempSync(join(tmpdir(), "parms-api-"));
  const notes = [];
  const server = await startServer({ port: 0, home, onNote: (note) => notes.push(note) });
  onTestFinished(() => server.close().then(() => rmSync(home, { recursive: true })));
  return { ...server, home, notes, client: createClient({ baseUrl: server.url }) };
}

test("a first index stalls no other request, is saved, and its answer outlasts a shutdown", async () => {
  const { client, close, home, notes, url } = await started();
  const quick = openParms({ home, buildIndexes: false });
  await expect(quick.ask("zakat", { lang: "sv" })).rejects.toThrow(IndexNeeded);
  const order = [];
  const slow = client.ask({ q: "Vad säger Koranen om fastan?", lang: "sv" }).finally(() => order.push("slow"));
  await vi.waitFor(() => expect(notes.join()).toContain("Indexing"), { timeout: 60_000, interval: 5 });
  await client.suras().then(() => order.push("quick"));
  await close();
  expect((await slow).answers).toHaveLength(10);
  expect(order).toEqual(["quick", "slow"]);
  expect((await quick.ask("fastan", { lang: "sv" })).answers).toHaveLength(10);
  expect(notes.join()).not.toContain("fastan");
  await expect(fetch(`${url}/healthz`)).rejects.toThrow();
});

test("no setting of the lab leaves an index on disk", async () => {
  const { client, home } = await started();
  for (const weight of ["tf", "bm25"]) await client.evaluation({ translation: "en.shakir", weight });
  expect(readdirSync(home, { recursive: true })).toEqual([]);
});

test("on loopback a foreign host and an endless URL get problem documents", async () => {
  const { url } = await started();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const foreign = await new Promise((resolve) =>
    get(`${url}/healthz`, { headers: { host: "other.example" } }, resolve),
  );
  expect(foreign.resume().statusCode).toBe(403);
  expect(await (await fetch(`${url}/v1/ask?q=${"a".repeat(140_000)}`)).json()).toMatchObject({ status: 413 });
});

test("a port in use is named", async () => {
  const port = Number(new URL((await started()).url).port);
  await expect(startServer({ port })).rejects.toThrow(`${port}: the port is in use`);
});
