import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { crawl } from "../crawl/crawl.ts";
import { checkRecipe } from "../crawl/recipe/recipe.ts";
import { inChild, scratch, serve } from "../testing/scratch.ts";
import { importFile } from "../transfer/import.ts";
import type { Archive } from "./archive.ts";

const rows = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, n) => ({
    id: from + n,
    question: `Question ${from + n}`,
    answer: "word ".repeat(100),
  }));

function expectSound(archive: Archive, size: number) {
  expect(archive.connection.rows("PRAGMA integrity_check")).toEqual([["ok"]]);
  expect([archive.size(), [...archive.entries()].length]).toEqual([size, size]);
}

it("keeps what a killed import had stored, and is not left locked", async () => {
  const { home, open, file } = scratch();
  const path = file("f.jsonl", rows(0, 11_000));
  // It dies in the middle of its second transaction, holding the write lock.
  const child = inChild(
    home,
    `const archive = open();
    const get = archive.get.bind(archive);
    archive.get = (id) => (id === "9900" ? process.kill(process.pid, "SIGKILL") : get(id));
    await parms.importFile(() => archive, ${JSON.stringify(path)});`,
  );
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
  expectSound(open(), 5000);
  expect(await importFile(open, path)).toMatchObject({ unchanged: 5000, added: 6000 });
  expectSound(open(), 11_000);
});

it("loses nothing when two imports make and fill one archive at once", async () => {
  const { home, open, file } = scratch();
  const children = [rows(0, 11_000), rows(4000, 15_000)].map((part, n) =>
    inChild(
      home,
      `const fs = await import("node:fs");
      fs.writeFileSync("ready-${n}", "");
      while (!fs.existsSync("ready-${1 - n}")) await new Promise((resume) => setTimeout(resume, 1));
      await parms.importFile(open, ${JSON.stringify(file(`${n}.jsonl`, part))});`,
    ),
  );
  expect((await Promise.all(children.map((child) => once(child, "exit")))).map(([code]) => code)).toEqual([0, 0]);
  expectSound(open(), 15_000);
});

const chained = (path: string) => {
  const n = Number(path.slice(1));
  return n < 12 ? `<h1>Q${n}</h1><p>A${n}</p><a href="/${n + 1}">next</a>` : undefined;
};
const recipeFor = (origin: string) => checkRecipe({ start: `${origin}/0`, question: "h1", answer: "p", delay: 0 });

it("resumes a killed crawl at the page that it was reading, with nothing left in the working folder", async () => {
  const { home, open } = scratch();
  const site = await serve((path) => (path === "/5" && !child.killed ? () => child.kill("SIGKILL") : chained(path)));
  const recipe = recipeFor(site.origin);
  const child = inChild(home, `await (await parms.loadCrawler()).crawl(open, ${JSON.stringify(recipe)});`);
  await once(child, "exit");
  expectSound(open(), 5);
  expect(await crawl(open, recipe)).toMatchObject({ added: 7, remaining: 0 });
  expect(site.paths().filter((path) => path === "/4")).toHaveLength(1);
  expect(readdirSync(home)).toEqual(["collections"]);
});

it("loses nothing when two crawls fill one archive at once", async () => {
  const { home, open } = scratch();
  const held: (() => void)[] = [];
  // Neither gets robots.txt until both have asked for it.
  const site = await serve((path) =>
    path === "/robots.txt"
      ? (response) => held.push(() => response.end()) === 2 && held.map((release) => release())
      : chained(path),
  );
  const code = `await (await parms.loadCrawler()).crawl(open, ${JSON.stringify(recipeFor(site.origin))});`;
  const exits = await Promise.all([0, 1].map(() => once(inChild(home, code), "exit")));
  expect(exits.map(([status]) => status)).toEqual([0, 0]);
  expectSound(open(), 12);
  expect(readdirSync(home)).toEqual(["collections"]);
});
