import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const CLI = join(import.meta.dirname, "../../cli/dist/main.js");

export const CHROMIUM = process.env.PATH?.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

export interface Site {
  url: string;
  /** Opens a path in a browser profile of its own. */
  open(path: string, options?: BrowserContextOptions): Promise<Page>;
  /** Closes the open pages, and returns their script errors, policy violations and requests to other origins. */
  closePages(): Promise<string[]>;
  close(): Promise<void>;
}

/** The built command's server on a loopback port, and a browser for it. */
export async function startSite(home = process.env.PARMS_HOME): Promise<Site> {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0", "--no-models"], {
    env: { ...process.env, PARMS_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const [line] = await Promise.race([once(server.stdout, "data"), exited]);
  const url = String(line).trim();
  if (!url.startsWith("http")) throw new Error(`${CLI} did not serve. Is it built?`);
  const browser = await chromium.launch({ executablePath: CHROMIUM }).catch((error) => {
    server.kill();
    throw error;
  });
  const faults: string[] = [];
  return {
    url,
    async open(path, options) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await (await browser.newContext({ baseURL: url, permissions, ...options })).newPage();
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      await page.goto(path);
      return page;
    },
    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      return faults.splice(0);
    },
    async close() {
      await browser.close();
      server.kill();
      await exited;
    },
  };
}
