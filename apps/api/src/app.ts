import { messageOf } from "@parms/common";
import { Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { docsRoutes } from "./http/docs.ts";
import { clientAddress, hostChecker, isLoopback } from "./http/guards.ts";
import { rateLimiter } from "./http/rate-limit.ts";
import { jsonResponse, problemResponse } from "./http/respond.ts";
import { operationRoutes } from "./http/routes.ts";
import { webApp } from "./http/web.ts";
import { problemOf, problemWith } from "./problems.ts";
import { openService, type ServiceOptions } from "./work/service.ts";

export interface AppOptions extends ServiceOptions {
  /** The folder of the built web app. Without it only the API is served. */
  web?: string;
  /** The origins whose pages may call the API, or `*`. None by default. */
  cors?: readonly string[];
  /** If given, a request must name a loopback host or one of these. */
  hosts?: readonly string[];
  /** Requests to /v1 a minute for each client, or 0 for no limit. By default 1,200, and none for this machine. */
  rateLimit?: number;
  /** How many proxies of your own stand in front, each appending to X-Forwarded-For. None by default. */
  proxies?: number;
}

/** A hono app. Its threads never keep a program alive; `close` ends them at once. */
export type App = Hono & { close(): Promise<void> };

/** Twenty a second: a class behind one address, all typing with suggestions on. */
const DEFAULT_RATE = 1200;

function onlyHosts(hosts: readonly string[]): MiddlewareHandler {
  const isOwn = hostChecker(hosts);
  const problem = problemWith("foreign-host", "This server does not answer to that host name. See --allow-host.");
  return async (c, next) =>
    isOwn(c.req.header("host") ?? new URL(c.req.url).host) ? next() : problemResponse(problem);
}

function limitRate({ rateLimit, proxies = 0 }: AppOptions): MiddlewareHandler {
  const perMinute = rateLimit ?? DEFAULT_RATE;
  const waitFor = rateLimiter(perMinute);
  const problem = problemWith("rate-limited", `The limit is ${perMinute} requests a minute.`);
  return async (c, next) => {
    const address = clientAddress(c, proxies);
    const exempt = rateLimit === undefined && (address === undefined || isLoopback(address));
    const seconds = exempt ? 0 : waitFor(address ?? "");
    return seconds > 0 ? problemResponse(problem, { "retry-after": String(seconds) }) : next();
  };
}

/** An origin as a browser sends it, from one as people type it. */
function originOf(typed: string): string {
  return typed.toLowerCase().replace(/\/+$/, "");
}

export function createApp(options: AppOptions = {}): App {
  const { web, hosts, cors: origins = [], onNote } = options;
  const service = openService(options);
  const noRoute = (): Response => problemResponse(problemWith("not-found", "There is no such route. See /docs."));
  const app = new Hono();
  if (hosts) app.use(onlyHosts(hosts));
  if (origins.length > 0) {
    const origin = origins.includes("*") ? "*" : origins.map(originOf);
    const allow = cors({ origin, allowMethods: ["GET", "POST"], exposeHeaders: ["retry-after"], maxAge: 600 });
    app.use("/v1/*", allow).use("/openapi.json", allow);
  }
  if (options.rateLimit !== 0) app.use("/v1/*", limitRate(options));
  app.get("/healthz", () => jsonResponse('{"status":"ok"}'));
  app.route("/", operationRoutes(service)).all("/v1/*", noRoute);
  app.route("/", docsRoutes());
  if (web) {
    const serve = webApp(web);
    app.get("/", (c) => serve(c, "")).get("/:path{.+}", (c) => serve(c, c.req.param("path")));
  } else app.get("/", (c) => c.redirect(`${c.req.path.replace(/\/$/, "")}/docs`));
  app.notFound(noRoute);
  app.onError((error) => problemResponse(problemOf(error, () => onNote?.(`error: ${messageOf(error)}`))));
  return Object.assign(app, { close: service.close });
}
