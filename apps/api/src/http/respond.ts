import type { Problem } from "../schemas/problem.ts";

const EVERYWHERE = {
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "x-frame-options": "DENY",
  "cross-origin-resource-policy": "same-origin",
};

export const PAGE_HEADERS = {
  ...EVERYWHERE,
  "content-security-policy":
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "cross-origin-opener-policy": "same-origin",
  "permissions-policy": "camera=(), microphone=(), geolocation=()",
};

const JSON_HEADERS = {
  ...EVERYWHERE,
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  // A question is private, and is in both the URL and the answer.
  "cache-control": "no-store",
  "content-type": "application/json; charset=utf-8",
};

// Headers are plain objects here and not set by a middleware: Node's adapter then writes them without building `Headers`.
export function jsonResponse(json: string | Buffer<ArrayBuffer>): Response {
  return new Response(json, { headers: { ...JSON_HEADERS } });
}

export function problemResponse(problem: Problem, extra?: Record<string, string>): Response {
  const retry = problem.status === 429 ? { "retry-after": "1" } : undefined;
  const headers = { ...JSON_HEADERS, "content-type": "application/problem+json", ...retry, ...extra };
  return new Response(JSON.stringify(problem), { status: problem.status, headers });
}
