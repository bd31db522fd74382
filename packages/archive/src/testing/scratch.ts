import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { Archive } from "../store/archive.ts";

/** A data folder that lasts for one test, with an archive named `a` that is made at first use. */
export function scratch(): { home: string; open(): Archive; file(name: string, content: string | object[]): string } {
  const home = mkdtempSync(join(tmpdir(), "parms-archive-"));
  let archive: Archive | undefined;
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return {
    home,
    open() {
      archive ??= new Archive(home, "a", { create: true });
      return archive;
    },
    file(name, content) {
      const text = typeof content === "string" ? content : content.map((row) => JSON.stringify(row)).join("\n");
      writeFileSync(join(home, name), text);
      return join(home, name);
    },
  };
}

export type Route = string | ((response: ServerResponse, visit: number) => unknown);

/** A loopback site that lasts for one test. A string is an HTML page; any other path is missing. */
export async function serve(
  routes: Record<string, Route> | ((path: string) => Route | undefined),
): Promise<{ origin: string; hits: { path: string; at: number }[]; paths(): string[] }> {
  const hits: { path: string; at: number }[] = [];
  const server = createServer(({ url: path = "" }: IncomingMessage, response) => {
    const route = typeof routes === "function" ? routes(path) : routes[path];
    hits.push({ path, at: performance.now() });
    if (typeof route === "function") route(response, hits.filter((hit) => hit.path === path).length);
    else response.writeHead(route === undefined ? 404 : 200, { "content-type": "text/html" }).end(route);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { origin: `http://127.0.0.1:${port}`, hits, paths: () => hits.map(({ path }) => path) };
}

/** Runs code in another process, with this package as `parms` and the scratch archive behind `open`. */
export function inChild(home: string, code: string): ChildProcess {
  const prelude = `const parms = await import(${JSON.stringify(new URL("../index.ts", import.meta.url).href)});
    const open = () => new parms.Archive(${JSON.stringify(home)}, "a", { create: true });`;
  const flags = [
    "--import",
    pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href,
    "--conditions=@parms/source",
    "--input-type=module",
  ];
  const child = spawn(process.execPath, [...flags, "-e", prelude + code], {
    cwd: home,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}
