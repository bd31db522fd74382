import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { openParms } from "@parms/engine";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const PARMS = ["--import", "tsx", "--conditions=@parms/source", join(import.meta.dirname, "../main.ts")];
const cwd = import.meta.dirname;

test("serve prints its address, logs no question, and ends cleanly on SIGTERM", async () => {
  const child = spawn(process.execPath, [...PARMS, "serve", "--port", "0", "--rate-limit", "1"], { cwd });
  onTestFinished(() => void child.kill());
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const url = String((await once(child.stdout, "data"))[0]).trim();
  const { hits } = await (await fetch(`${url}/v1/search?q=mosquito`)).json();
  expect(hits[0].ref).toBe("2:26");
  expect((await fetch(`${url}/v1/suras`)).status).toBe(429);
  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
  expect(log).not.toContain("mosquito");
});

describe("mcp", () => {
  const client = new Client({ name: "test", version: "1" });
  const call = (name, given) => client.callTool({ name, arguments: given });
  beforeAll(async () => {
    const server = { command: process.execPath, args: [...PARMS, "mcp"], cwd, env: process.env, stderr: "ignore" };
    await client.connect(new StdioClientTransport(server));
    // Once it has listed them, the client checks each result against its tool's schema.
    await client.listTools();
  });
  afterAll(() => client.close());

  test("offers four tools that only read", async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(["ask", "search", "verse", "related"]);
    expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  });

  test("quotes a verse byte for byte and names its translator", async () => {
    const [{ arabic, translation }] = openParms().verses("2:255");
    const { content, structuredContent } = await call("verse", { ref: "Ayat al-Kursi" });
    for (const part of ["2:255", arabic, translation.text, translation.translator])
      expect(content[0].text).toContain(part);
    expect(structuredContent.verses[0].arabic).toBe(arabic);
  });

  test.each([
    ["ask", { question: "How long should a mother breastfeed?" }, "Quran 2:233"],
    ["ask", { question: "zzxqv kkwjq" }, "No verse"],
    ["search", { query: "mosquito" }, "Quran 2:26"],
    ["related", { ref: "2:183", top: 3 }, "Related verses"],
  ])("%s answers %o", async (name, given, expected) => {
    expect((await call(name, given)).content[0].text).toContain(expected);
  });

  test("says why a call failed", async () => {
    expect(await call("verse", { ref: "2:999" })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("286 verses") }],
    });
    expect((await call("ask", {})).isError).toBe(true);
  });
});
