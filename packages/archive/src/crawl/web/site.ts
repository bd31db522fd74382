import { messageOf, ParmsError } from "@parms/common";
import robotsParser from "robots-parser";
import type { Recipe } from "../recipe/recipe.ts";
import { Pace, retryAfterMs } from "./pace.ts";
import { boundedBody, htmlOf, PageError } from "./response.ts";

const AGENT = "PARMS";
const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_MS = 600_000;
const MOST_REDIRECTS = 5;
const LARGEST_ROBOTS = 2_000_000;
export const RETRIES = 3;

export interface Page {
  /** Its address after redirects. */
  url: string;
  html: string;
}

export interface SiteOptions {
  signal?: AbortSignal;
  onNote?: (note: string) => void;
}

type Robots = {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
};

/** One origin. Every request goes through here, so none leaves it, hurries it or passes over its robots.txt. */
export class Site {
  readonly origin: string;
  readonly #recipe: Recipe;
  readonly #options: SiteOptions;
  readonly #pace: Pace;
  #robots: Robots | undefined;

  private constructor(recipe: Recipe, options: SiteOptions) {
    this.origin = new URL(recipe.start[0]).origin;
    this.#recipe = recipe;
    this.#options = options;
    this.#pace = new Pace(recipe.delay * 1000);
  }

  /** Reads robots.txt. As RFC 9309 has it, a missing one allows everything and an unreachable one nothing. */
  static async open(recipe: Recipe, options: SiteOptions): Promise<Site> {
    const site = new Site(recipe, options);
    const url = `${site.origin}/robots.txt`;
    for (let attempt = 0; !site.#robots; attempt++) {
      try {
        const { body } = await site.#get(url, attempt, (response) => boundedBody(response, LARGEST_ROBOTS));
        site.#robots = parseRobots(url, new TextDecoder().decode(body));
      } catch (error) {
        if (!(error instanceof PageError)) throw error;
        if (error.status && !error.passing) site.#robots = parseRobots(url, "");
        else if (!error.status || attempt === RETRIES) {
          throw new ParmsError("unavailable", `${url}: ${error.message}; a site is not crawled without its rules`);
        }
      }
    }
    const asked = (site.#robots.getCrawlDelay(AGENT) ?? 0) * 1000;
    site.#slowDown(asked, "between pages");
    site.#pace.slowTo(asked);
    return site;
  }

  allows(url: string): boolean {
    return this.#robots?.isAllowed(url, AGENT) !== false;
  }

  /** `attempt` counts from 0. `wanted` may refuse the target of a redirect. */
  async page(url: string, attempt = 0, wanted?: (url: string) => boolean): Promise<Page> {
    const { maxBytes, encoding } = this.#recipe;
    const found = await this.#get(url, attempt, (response) => htmlOf(response, maxBytes, encoding), wanted);
    return { url: found.url, html: found.body };
  }

  async #get<T>(
    first: string,
    attempt: number,
    read: (response: Response) => Promise<T>,
    wanted: (url: string) => boolean = () => true,
  ): Promise<{ url: string; body: T }> {
    let url = first;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      if (!this.allows(url)) throw new PageError("forbidden by robots.txt");
      const reply = await this.#request(url, attempt, read);
      if ("body" in reply) return { url, body: reply.body };
      const target = URL.parse(reply.location, url);
      if (!target?.href.startsWith(`${this.origin}/`))
        throw new PageError(`redirects off the site, to ${reply.location}`);
      target.hash = "";
      url = target.href;
      if (!wanted(url)) throw new PageError("redirects to an excluded page");
    }
    throw new PageError("redirects in a loop");
  }

  async #request<T>(
    url: string,
    attempt: number,
    read: (response: Response) => Promise<T>,
  ): Promise<{ body: T } | { location: string }> {
    const { signal } = this.#options;
    await this.#pace.wait(signal);
    signal?.throwIfAborted();
    const request = new AbortController();
    const stop = (): void => request.abort(new Error(`no answer in ${TIMEOUT_MS / 1000} seconds`));
    const timer = setTimeout(stop, TIMEOUT_MS);
    signal?.addEventListener("abort", stop);
    try {
      const headers = { "user-agent": `${AGENT}/0.1 (archive crawler)`, accept: "text/html, */*;q=0.1" };
      const response = await fetch(url, { headers, redirect: "manual", signal: request.signal });
      const { status } = response;
      const asked = response.ok
        ? 0
        : (retryAfterMs(response.headers.get("retry-after")) ?? (status === 429 ? 2000 << attempt : 0));
      this.#slowDown(asked, "before the next request");
      // Headers arrive as Latin-1, but servers write addresses in UTF-8.
      const location = Buffer.from(response.headers.get("location") ?? "", "latin1").toString();
      if (status >= 300 && status < 400 && location) return { location };
      if (response.ok) return { body: await read(response) };
      throw new PageError(`HTTP ${status}`, { status, passing: status >= 500 || status === 429 || status === 408 });
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ParmsError) throw error;
      const failure =
        error instanceof PageError
          ? error
          : new PageError(messageOf((error as Error).cause ?? error) || "cannot connect", { passing: true });
      if (failure.passing) this.#pace.rest(this.#pace.delayMs * 2 ** Math.min(attempt + 1, RETRIES));
      throw failure;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      request.abort();
      this.#pace.rest();
    }
  }

  #slowDown(ms: number, when: string): void {
    if (ms <= this.#pace.delayMs) return;
    const wish = `${this.origin} asks for ${Math.ceil(ms / 1000)} s ${when}`;
    if (ms > LONGEST_WAIT_MS)
      throw new ParmsError("unavailable", `${wish}, which is too long to wait; try again later`);
    this.#options.onNote?.(wish);
    this.#pace.rest(ms);
  }
}

// The library's types describe an ES module, but it is a CommonJS function.
const parseRobots = robotsParser as unknown as (url: string, text: string) => Robots;
