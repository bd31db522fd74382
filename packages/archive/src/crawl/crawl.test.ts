import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type Route, scratch, serve } from "../testing/scratch.ts";
import { crawl } from "./crawl.ts";
import { proposeRecipe } from "./recipe/propose.ts";
import { checkRecipe } from "./recipe/recipe.ts";

const HTML = { "content-type": "text/html" };
const fatwa = (n: number | string) => `<div class="q">Question ${n}</div><div class="a"><p>Answer ${n}</p></div>`;
const links = (...paths: string[]) => paths.map((path) => `<a href="${path}">link</a>`).join("");
const reply =
  (status: number, headers: Record<string, string> = {}, body: string | Buffer = ""): Route =>
  (response) =>
    response.writeHead(status, headers).end(body);
const recipeFor = (origin: string, more = {}) =>
  checkRecipe({ start: `${origin}/`, question: ".q", answer: ".a", delay: 0, ...more });
// "سؤال" and "جواب" in Windows-1256.
const legacy = (head: string) =>
  Buffer.from(`${head}<div class=q>\xd3\xc4\xc7\xe1 ${head.length}</div><div class=a>\xcc\xe6\xc7\xc8</div>`, "latin1");

describe("crawl", () => {
  it("gets through paging, broken markup, a legacy encoding, errors and loops", async () => {
    const { open } = scratch();
    const site = await serve({
      "/": links("/list?page=1", "/#top", "/?utm_source=x", "mailto:x@example.org", "http://[bad"),
      "/list?page=1": links("/1", "/broken", "/meta", "/header", "/undeclared", "?page=2"),
      "/list?page=2": links(
        "?page=1",
        "/gone",
        "/down",
        "/flaky",
        "/cut",
        "/loop",
        "/moved",
        "/huge",
        "/bomb",
        "/data",
        "/x.mp3",
      ),
      "/1": fatwa(1),
      "/2": fatwa(2),
      "/broken":
        "<div class=q><b>Open <i>tags</div></span><div class=a><p>First<p>Second &amp third<script>x()</script>",
      "/meta": reply(200, HTML, legacy('<meta charset="windows-1256">')),
      "/header": reply(200, { "content-type": "text/html; charset=windows-1256" }, legacy("")),
      "/undeclared": reply(200, HTML, legacy(" ")),
      "/down": reply(500),
      "/flaky": (response, visit) => response.writeHead(visit < 3 ? 503 : 200, HTML).end(fatwa(3)),
      "/cut": (response, visit) =>
        visit > 1
          ? response.end(fatwa(4))
          : response.writeHead(200, { "content-length": 999 }).write(fatwa("half"), () => response.destroy()),
      "/loop": reply(302, { location: "/loop" }),
      "/moved": reply(301, { location: "/2" }),
      "/huge": "x".repeat(20_000),
      "/bomb": reply(200, { ...HTML, "content-encoding": "gzip" }, gzipSync("x".repeat(1e6))),
      "/data": reply(200, { "content-type": "application/pdf" }),
    });
    const report = await crawl(open, recipeFor(site.origin, { maxBytes: 10_000 }));
    const stored = [...open().entries()].map(({ source = "", answer }) => [new URL(source).pathname, answer]);
    expect(Object.fromEntries(stored)).toEqual({
      "/1": "Answer 1",
      "/broken": "First\nSecond & third",
      "/meta": "جواب",
      "/header": "جواب",
      "/flaky": "Answer 3",
      "/cut": "Answer 4",
      "/2": "Answer 2",
    });
    expect(report.skips.map(({ place, reason }) => `${new URL(place).pathname} ${reason}`)).toEqual([
      '/undeclared garbled text; set "encoding" in the recipe',
      "/gone HTTP 404",
      "/down HTTP 500",
      "/loop redirects in a loop",
      "/huge larger than 10,000 bytes",
      "/bomb larger than 10,000 bytes",
      "/data not an HTML page",
    ]);
    expect(report.remaining).toBe(1);
    expect(site.paths().filter((path) => /^\/($|list|x|gone)/.test(path))).toHaveLength(4);
  });

  it("stays on its origin and within robots.txt, through redirects too", async () => {
    const other = await serve({});
    const site = await serve({
      "/robots.txt": "User-agent: *\nDisallow: /private\nAllow: /private/open",
      "/": links(`${other.origin}/1`, "/away", "/private/1", "/aside", "/private/open", "/print/1", "/based"),
      "/away": reply(302, { location: `${other.origin}/2` }),
      "/aside": reply(302, { location: "/private/2" }),
      "/based": `<base href="${other.origin}/">${links("3")}`,
    });
    await crawl(scratch().open, recipeFor(site.origin, { exclude: "/print/*" }));
    expect(other.hits).toEqual([]);
    expect(site.paths()).toEqual(["/robots.txt", "/", "/away", "/aside", "/private/open", "/based"]);
  });

  it("does not crawl a site whose robots.txt fails", async () => {
    const site = await serve({ "/robots.txt": reply(500), "/": fatwa(1) });
    await expect(crawl(scratch().open, recipeFor(site.origin))).rejects.toThrow("robots.txt: HTTP 500");
    expect(site.paths()).not.toContain("/");
  });

  it("waits as long as the recipe, Crawl-delay and Retry-After say", async () => {
    const site = await serve({
      "/robots.txt": (response, visit) => response.end(visit > 1 ? "User-agent: parms\nCrawl-delay: 0.3" : ""),
      "/": (response, visit) => response.writeHead(visit === 1 ? 429 : 200, { "retry-after": 1 }).end(fatwa(1)),
    });
    await crawl(scratch().open, recipeFor(site.origin, { delay: 0.2 }));
    await crawl(scratch().open, recipeFor(site.origin));
    const gapBefore = (hit: number) => site.hits[hit].at - site.hits[hit - 1].at;
    expect(gapBefore(1)).toBeGreaterThanOrEqual(200);
    expect(gapBefore(2)).toBeGreaterThanOrEqual(1000);
    expect(gapBefore(4)).toBeGreaterThanOrEqual(300);
  });

  it("stops when the site asks for a long wait, or keeps failing", async () => {
    const later = new Date(Date.now() + 86_400_000).toUTCString();
    const busy = await serve({ "/": reply(503, { "retry-after": later }) });
    await expect(crawl(scratch().open, recipeFor(busy.origin))).rejects.toThrow("too long to wait");
    const pages = Array.from({ length: 15 }, (_, n) => `/${n}`);
    const down = await serve((path) =>
      path === "/" ? links(...pages) : pages.includes(path) ? reply(502) : undefined,
    );
    await expect(crawl(scratch().open, recipeFor(down.origin))).rejects.toThrow("10 pages in a row failed");
  });

  it("bounds an endless site, resumes it, and restarts to find changes", async () => {
    const { open } = scratch();
    let edition = "";
    const site = await serve((path) => {
      const n = Number(path.slice(1));
      return Number.isNaN(n) ? undefined : fatwa(n).replace("</p>", edition) + links(`/${n + 1}`);
    });
    const recipe = recipeFor(site.origin, { maxPages: 3 });
    expect(await crawl(open, recipe)).toMatchObject({ pages: 3, added: 3, remaining: 1 });
    expect(await crawl(open, recipe)).toMatchObject({ pages: 3, added: 3, entries: 6 });
    edition = " revised";
    expect(await crawl(open, recipe, { restart: true })).toMatchObject({ updated: 3, entries: 6 });
  });

  it("ends at once when it is aborted", async () => {
    const stop = new AbortController();
    const site = await serve({ "/": fatwa(1) + links("/slow"), "/slow": () => stop.abort() });
    const report = await crawl(scratch().open, recipeFor(site.origin), { signal: stop.signal });
    expect(report).toMatchObject({ added: 1, remaining: 1, skipped: 0 });
  });

  it.skipIf(!process.env.PARMS_SAMPLES)("reads a saved site with a proposed recipe", async () => {
    const root = join(process.env.PARMS_SAMPLES ?? "", "site");
    const site = await serve((path) => {
      const file = join(root, path.split("?")[0]);
      return file.endsWith(".html") && existsSync(file) ? readFileSync(file, "utf8") : undefined;
    });
    const requests = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => requests.mockRestore());
    const url = `${site.origin}/content/10248.html`;
    const { recipe } = await proposeRecipe({ url, question: "الرجال الاجانب", answer: "النساء غير المحارم", delay: 0 });
    const start = readdirSync(join(root, "content")).map((name) => `${site.origin}/content/${name}`);
    const report = await crawl(scratch().open, checkRecipe({ ...recipe, start }));
    expect(report).toMatchObject({ added: 31, remaining: 0 });
    expect(requests.mock.calls.filter(([to]) => !String(to).startsWith(`${site.origin}/`))).toEqual([]);
  });
});
