import {
  BasicCrawler,
  Configuration,
  EventManager,
  type IRequestList,
  Log,
  LogLevel,
  NonRetryableError,
} from "@crawlee/basic";
import { PageError } from "./web/response.ts";
import { RETRIES } from "./web/site.ts";

/** Longer than a page can take with every wait and redirect that a site may ask for. */
const HANDLER_SECONDS = 3 * 3600;

/** With one request at a time there is nothing to scale. The usual manager would watch the load by running `ps`. */
class UnwatchedEvents extends EventManager {}

export interface Visitor {
  visit(url: string, attempt: number): Promise<void>;
  /** Told of a page that is given up on. What it throws ends the crawl. */
  giveUp(url: string, error: PageError): void;
}

/** Has Crawlee visit the pages one at a time and retry them, with no log and no storage of its own. */
export async function runCrawler(pages: IRequestList, maxPages: number, visitor: Visitor): Promise<void> {
  let fatal: { error: unknown } | undefined;
  const halt = (error: unknown): void => {
    fatal ??= { error };
    crawler.stop();
  };
  const configuration = new Configuration({ persistStorage: false, memoryMbytes: 4096 });
  configuration.useEventManager(new UnwatchedEvents(configuration));
  const crawler: BasicCrawler = new BasicCrawler(
    {
      requestList: pages,
      maxRequestsPerCrawl: maxPages,
      maxRequestRetries: RETRIES,
      minConcurrency: 1,
      maxConcurrency: 1,
      autoscaledPoolOptions: { maybeRunIntervalSecs: 0.05 },
      requestHandlerTimeoutSecs: HANDLER_SECONDS,
      useSessionPool: false,
      log: new Log({ level: LogLevel.OFF }),
      statisticsOptions: { persistenceOptions: { enable: false } },
      async requestHandler({ request }) {
        try {
          await visitor.visit(request.url, request.retryCount);
        } catch (error) {
          if (!(error instanceof PageError)) return halt(error);
          throw error.passing ? error : new NonRetryableError(error.message);
        }
      },
      failedRequestHandler({ request }, error) {
        try {
          visitor.giveUp(request.url, error instanceof PageError ? error : new PageError(error.message));
        } catch (cause) {
          halt(cause);
        }
      },
    },
    configuration,
  );
  await crawler.run();
  if (fatal) throw fatal.error;
}
