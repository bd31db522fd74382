import { type IRequestList, Request } from "@crawlee/basic";
import type { Connection } from "../store/connection.ts";

const MOST_ADDRESSES = 2_000_000;

type State = "waiting" | "done" | "failed";

/** The pages of one crawl, in the order they were found. It lives in the archive, which is how a crawl resumes. */
export class Frontier implements IRequestList {
  readonly inProgress = new Set<string>();
  readonly #connection: Connection;
  readonly #crawl: string;
  #retry: Request | undefined;
  #handled = 0;
  #known: number;
  #addedHere = 0;
  readonly #waitingAtStart: number;

  constructor(connection: Connection, crawl: string, start: readonly string[], restart: boolean) {
    this.#connection = connection;
    this.#crawl = crawl;
    this.#known = 0;
    connection.transaction(() => {
      if (restart) connection.run("DELETE FROM pages WHERE crawl = ?", crawl);
      // Failed pages go to the back, so that they cannot hold up the rest.
      connection.run(
        "REPLACE INTO pages (crawl, url) SELECT crawl, url FROM pages WHERE crawl = ? AND state = 'failed'",
        crawl,
      );
      this.add(start);
    });
    this.#waitingAtStart = this.count("waiting") - this.#addedHere;
    this.#known = this.count("waiting") + this.count("done");
  }

  count(state: State): number {
    const sql = "SELECT count(*) FROM pages WHERE crawl = ? AND state = ?";
    return this.#connection.row<[number]>(sql, this.#crawl, state)?.[0] ?? 0;
  }

  add(urls: readonly string[]): void {
    for (const url of urls.slice(0, Math.max(0, MOST_ADDRESSES - this.#known))) {
      const { changes } = this.#connection.run(
        "INSERT OR IGNORE INTO pages (crawl, url) VALUES (?, ?)",
        this.#crawl,
        url,
      );
      this.#known += changes;
      this.#addedHere += changes;
    }
  }

  settle(url: string, state: State): void {
    this.#connection.run("REPLACE INTO pages VALUES (?, ?, ?)", this.#crawl, url, state);
  }

  /** How many pages this run has had to visit so far. */
  length(): number {
    return this.#waitingAtStart + this.#addedHere;
  }

  handledCount(): number {
    return this.#handled;
  }

  async isEmpty(): Promise<boolean> {
    return this.#next() === undefined;
  }

  async isFinished(): Promise<boolean> {
    return this.inProgress.size === 0 && this.#next() === undefined;
  }

  async fetchNextRequest(): Promise<Request | null> {
    const url = this.#next();
    if (url === undefined) return null;
    this.inProgress.add(url);
    return this.#retry?.uniqueKey === url ? this.#retry : new Request({ url, uniqueKey: url });
  }

  async reclaimRequest(request: Request): Promise<void> {
    this.inProgress.delete(request.uniqueKey);
    this.#retry = request;
  }

  async markRequestHandled(request: Request): Promise<void> {
    this.inProgress.delete(request.uniqueKey);
    this.#handled++;
  }

  /** Each page's state is already stored, in one transaction with its entries. */
  async persistState(): Promise<void> {}

  async *[Symbol.asyncIterator](): AsyncGenerator<Request> {
    for (let request = await this.fetchNextRequest(); request; request = await this.fetchNextRequest()) yield request;
  }

  #next(): string | undefined {
    if (this.inProgress.size > 0) return undefined;
    const sql = "SELECT url FROM pages WHERE crawl = ? AND state = 'waiting' ORDER BY rowid LIMIT 1";
    return this.#connection.row<[string]>(sql, this.#crawl)?.[0];
  }
}
