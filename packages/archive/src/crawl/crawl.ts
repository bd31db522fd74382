import { messageOf, type OnProgress, ParmsError } from "@parms/common";
import type { Archive } from "../store/archive.ts";
import { digest } from "../store/fingerprint.ts";
import { Intake } from "../store/intake.ts";
import { count, emptyTally, skip, type Tally } from "../store/tally.ts";
import { write } from "../store/writer.ts";
import { Frontier } from "./frontier.ts";
import { linksOf, parsePage } from "./page/document.ts";
import { draftsOf } from "./page/drafts.ts";
import type { Recipe } from "./recipe/recipe.ts";
import { runCrawler } from "./run.ts";
import { PageError } from "./web/response.ts";
import { canonical, inScope, isExcluded } from "./web/scope.ts";
import { type Page, Site, type SiteOptions } from "./web/site.ts";

const FAILURES_IN_A_ROW = 10;
const PROGRESS_MS = 1000;

export interface CrawlOptions extends SiteOptions {
  /** Visits every page again, to find what the site has added or changed. */
  restart?: boolean;
  onProgress?: OnProgress;
}

export interface CrawlReport extends Tally {
  archive: string;
  /** The archive's size afterwards. */
  entries: number;
  /** Pages read in this run. */
  pages: number;
  /** Pages that the next run will visit: those not reached, and those that failed for a passing cause. */
  remaining: number;
}

/** A recipe that finds other pages or reads them otherwise starts afresh. Its pace and limits may change freely. */
function crawlKey({ archive, delay, maxPages, maxBytes, ...what }: Recipe): string {
  return digest(JSON.stringify(what));
}

/** Whatever goes wrong with one page's markup must not hold up the crawl. */
function readPage(
  { url, html }: Page,
  source: string,
  recipe: Recipe,
): ReturnType<typeof draftsOf> & { links: string[] } {
  try {
    const $ = parsePage(html);
    return { links: inScope(recipe, linksOf($, url, recipe.follow)), ...draftsOf($, source, recipe) };
  } catch (error) {
    throw new PageError(messageOf(error));
  }
}

/** Crawls from where the last run with this recipe stopped. `open` is called once the site has answered. */
export async function crawl(open: () => Archive, recipe: Recipe, options: CrawlOptions = {}): Promise<CrawlReport> {
  const site = await Site.open(recipe, options);
  const archive = open();
  const start = recipe.start.map((url) => canonical(new URL(url)));
  const frontier = new Frontier(archive.connection, crawlKey(recipe), start, options.restart ?? false);
  const intake = new Intake(site.origin);
  const tally = emptyTally();
  let [pages, failures, shownAt] = [0, 0, 0];

  const showProgress = (isLast = false): void => {
    if (!isLast && Date.now() - shownAt < PROGRESS_MS) return;
    shownAt = Date.now();
    const done = frontier.handledCount();
    const total = isLast ? done : Math.max(done + 1, Math.min(frontier.length(), recipe.maxPages));
    const pagesDone = isLast ? `this run ended after ${done}` : `${done} of ${total}`;
    options.onProgress?.({ task: `Crawling ${site.origin} (${pagesDone} pages, ${tally.added} added)`, done, total });
  };

  async function visit(url: string, attempt: number): Promise<void> {
    showProgress();
    const page = await site.page(url, attempt, (target) => !isExcluded(recipe, target));
    const source = canonical(new URL(page.url));
    const { links, drafts, faults } = readPage(page, source, recipe);
    write(archive, (writer) => {
      for (const draft of drafts) count(tally, source, intake.take(writer, draft).outcome);
      frontier.add(links);
      for (const visited of new Set([url, source])) frontier.settle(visited, "done");
    });
    for (const fault of faults) skip(tally, source, fault);
    pages++;
    failures = 0;
  }

  function giveUp(url: string, { message, passing }: PageError): void {
    // Until a start page has been read, there is no crawl to call complete.
    const isNeeded = start.includes(url) && frontier.count("done") === 0;
    frontier.settle(url, passing || isNeeded ? "failed" : "done");
    skip(tally, url, message);
    failures = passing ? failures + 1 : 0;
    if (failures < FAILURES_IN_A_ROW) return;
    const advice = "what was stored is kept, and the same command resumes";
    throw new ParmsError("unavailable", `${site.origin}: ${failures} pages in a row failed (${message}); ${advice}`);
  }

  try {
    await runCrawler(frontier, recipe.maxPages, { visit, giveUp });
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  } finally {
    showProgress(true);
  }
  const [first] = tally.skips;
  if (first && frontier.count("done") === 0) throw new ParmsError("unavailable", `${first.place}: ${first.reason}`);
  const remaining = frontier.count("waiting") + frontier.count("failed");
  return { archive: archive.name, entries: archive.size(), pages, remaining, ...tally };
}
