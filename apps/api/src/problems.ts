import { ParmsError } from "@parms/common";
import type { Problem } from "./schemas/problem.ts";

type Code = Problem["code"];

const STATUSES = {
  "invalid-input": [400, "Bad Request"],
  "foreign-host": [403, "Forbidden"],
  "not-found": [404, "Not Found"],
  "wrong-method": [405, "Method Not Allowed"],
  // Not a 5xx: the server is well, and a load balancer must neither retry nor retire it.
  "missing-data": [409, "Conflict"],
  "too-large": [413, "Content Too Large"],
  "wrong-type": [415, "Unsupported Media Type"],
  "rate-limited": [429, "Too Many Requests"],
  "damaged-data": [500, "Internal Server Error"],
  internal: [500, "Internal Server Error"],
  unavailable: [503, "Service Unavailable"],
} as const satisfies Record<Code, [number, string]>;

const CALLERS_FAULTS: readonly Code[] = ["invalid-input", "not-found", "too-large"];
const ABSOLUTE_PATH = /(?<![\w/])(?:\/[\w@~-][\w.@~-]*(?<!\.)|[A-Za-z]:\\+\w+)(?:[/\\]+[\w.@~-]*\w)*/g;
const COMMAND = /\bparms data (?:pull|verify)(?: [a-z][\w.-]*\w)+/;

export function problemWith(code: Code, detail: string): Problem {
  const [status, title] = STATUSES[code];
  return { type: "about:blank", title, status, code, detail };
}

/** A failure whose message was written for the caller. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: Code, detail: string) {
    super(detail);
    this.problem = problemWith(code, detail);
  }
}

/** The engine's messages about a fault of the server may name its files, so only their remedy is passed on. */
function serverFault({ code, message }: ParmsError): Problem {
  const command = COMMAND.exec(message)?.[0];
  const cause = {
    "missing-data": "This needs data that is not installed",
    "damaged-data": "Some of the server's data cannot be read",
  }[code as string];
  const remedy = command ? `Run: ${command}` : "The server's log has the cause.";
  return { ...problemWith(code, `${cause ?? "The server cannot do this now"}. ${remedy}`), command };
}

/** An error that names a file which the caller did not name is the server's own, whatever its code. */
export function withoutServerPaths(error: unknown, input: object): unknown {
  if (!(error instanceof ParmsError) || !CALLERS_FAULTS.includes(error.code)) return error;
  const given = JSON.stringify(input);
  const namesOwnFile = error.message.match(ABSOLUTE_PATH)?.some((path) => !given.includes(path));
  return namesOwnFile ? new ParmsError("unavailable", error.message, { cause: error }) : error;
}

/** What a caller may be told of an error. `report` hears of those that the server's owner should see. */
export function problemOf(error: unknown, report?: (error: unknown) => void): Problem {
  if (error instanceof Refusal) return error.problem;
  if (!(error instanceof ParmsError)) {
    report?.(error);
    return problemWith("internal", "The server failed. Its log has the cause.");
  }
  if (CALLERS_FAULTS.includes(error.code)) return problemWith(error.code, error.message);
  const problem = serverFault(error);
  if (error.code !== "missing-data" || !problem.command) report?.(error);
  return problem;
}
