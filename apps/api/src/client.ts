// Runs in browsers: apart from the table of paths, it may import types alone.
import type { Input, Output } from "./operations/index.ts";
import { type Name, PATHS, POSTED, urlFor } from "./paths.ts";
import type { Problem } from "./schemas/problem.ts";

export type { Input, Output, Problem };

export interface ClientOptions {
  /** Where the API is mounted, such as `http://127.0.0.1:7786`. By default, the page's own origin. */
  baseUrl?: string;
  fetch?: (url: string, init: RequestInit) => Response | Promise<Response>;
}

export interface CallOptions {
  signal?: AbortSignal;
}

type Methods = {
  [N in Name]: object extends Input<N>
    ? (input?: Input<N>, options?: CallOptions) => Promise<Output<N>>
    : (input: Input<N>, options?: CallOptions) => Promise<Output<N>>;
};

/** One method for each operation. The input may be left out where all of it is optional. */
export type Client = Omit<Methods, "ask"> & {
  /** A collection's answers are not verses, so they come from `askCollection`. */
  ask(input: Input<"ask"> & { collection?: undefined }, options?: CallOptions): Promise<Output<"ask">>;
};

/** A refusal by the server. Its message is the problem's `detail`. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** Proxies commonly refuse longer ones. */
const LONGEST_URL = 2000;

function requestFor(name: Name, input: Record<string, unknown>): [url: string, init: RequestInit] {
  const url = urlFor(name, input);
  // In a URL, commas part the items of a list.
  const hasList = Object.values(input).some(Array.isArray);
  if ((url.length <= LONGEST_URL && !hasList) || !POSTED.includes(name)) return [url, {}];
  return [
    PATHS[name],
    { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) },
  ];
}

/** A proxy in front of the server may fail with a page of its own. */
async function problemIn(response: Response): Promise<Problem> {
  if (response.headers.get("content-type")?.includes("problem+json")) return (await response.json()) as Problem;
  const { status, statusText: title } = response;
  return { type: "about:blank", title, status, code: "unavailable", detail: `The server answered with ${status}.` };
}

export function createClient({ baseUrl = "", fetch: send = fetch }: ClientOptions = {}): Client {
  const method =
    (name: Name) =>
    async (input = {}, { signal }: CallOptions = {}): Promise<unknown> => {
      const [url, init] = requestFor(name, input);
      const response = await send(baseUrl.replace(/\/$/, "") + url, { ...init, signal });
      if (!response.ok) throw new ApiError(await problemIn(response));
      return response.json();
    };
  return Object.fromEntries((Object.keys(PATHS) as Name[]).map((name) => [name, method(name)])) as Record<
    Name,
    unknown
  > as Client;
}
