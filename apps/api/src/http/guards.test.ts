import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, describe, expect, test } from "vitest";
import { createApp } from "../app.ts";
import { rateLimiter } from "./rate-limit.ts";

// These requests are calls to the app in this process: the names and addresses are only text.
const from = (remoteAddress) => ({ incoming: { socket: { remoteAddress } } });

async function statuses(app, count, address, headersOf = () => ({})) {
  const seen = [];
  for (let at = 0; at < count; at++)
    seen.push((await app.request("/v1/presets", { headers: headersOf(at) }, from(address))).status);
  return seen;
}

test.each([
  ["localhost:7786", 200],
  ["127.0.0.1", 200],
  ["[::1]:80", 200],
  ["Quran.Example:443", 200],
  ["other.example", 403],
  ["localhost.other.example", 403],
  ["127.0.0.1.other.example", 403],
])("the host %s gets %i", async (host, status) => {
  const app = createApp({ hosts: ["quran.example"] });
  expect((await app.request("/healthz", { headers: { host } })).status).toBe(status);
});

test("CORS is closed, and opens only to the origins given", async () => {
  const allowed = async (cors, origin) =>
    (await createApp({ cors }).request("/v1/suras", { headers: { origin } })).headers.get(
      "access-control-allow-origin",
    );
  expect(await allowed(undefined, "https://a.example")).toBeNull();
  expect(await allowed(["https://A.example/"], "https://a.example")).toBe("https://a.example");
  expect(await allowed(["https://a.example"], "https://b.example")).toBeNull();
  expect(await allowed(["*"], "https://b.example")).toBe("*");
});

describe("the rate limit", () => {
  test("spares this machine by default, and no one else", async () => {
    const app = createApp();
    expect(await statuses(app, 1300, "::ffff:127.0.0.1")).not.toContain(429);
    expect((await statuses(app, 1300, "192.0.2.1")).indexOf(429)).toBe(1200);
  });

  test("holds for all when it is set, but not for the health check", async () => {
    const app = createApp({ rateLimit: 2 });
    expect(await statuses(app, 3, "127.0.0.1")).toEqual([200, 200, 429]);
    expect(Number((await app.request("/v1/suras", {}, from("127.0.0.1"))).headers.get("retry-after"))).toBeGreaterThan(
      1,
    );
    expect((await app.request("/healthz", {}, from("127.0.0.1"))).status).toBe(200);
  });

  test("believes only what the stated proxies forward", async () => {
    const varied = (at) => ({ "x-forwarded-for": `192.0.2.${at}` });
    const prefixed = (at) => ({ "x-forwarded-for": `192.0.2.${at}, 192.0.2.99` });
    expect(await statuses(createApp({ rateLimit: 1 }), 2, "192.0.2.9", varied)).toEqual([200, 429]);
    expect(await statuses(createApp({ rateLimit: 1, proxies: 1 }), 2, "127.0.0.1", varied)).toEqual([200, 200]);
    expect(await statuses(createApp({ rateLimit: 1, proxies: 1 }), 2, "127.0.0.1", prefixed)).toEqual([200, 429]);
  });

  test("counts an IPv6 network as one, and starts again each minute", () => {
    let now = 0;
    const waitFor = rateLimiter(1, () => now);
    expect(["2001:db8::1", "2001:db8:0:0:1::2", "2001:db8:0:1::1"].map(waitFor)).toEqual([0, 60, 0]);
    now = 60_000;
    expect(waitFor("2001:db8::1")).toBe(0);
  });
});

describe("the web app", () => {
  const parent = mkdtempSync(join(tmpdir(), "parms-web-"));
  const web = join(parent, "dist");
  mkdirSync(join(web, "assets"), { recursive: true });
  const files = { "index.html": "page", "assets/a-1.js": "script", ".env": "hidden", "../beside.txt": "outside" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(web, name), text);
  const app = createApp({ web });
  afterAll(() => rmSync(parent, { recursive: true }));

  test.each(["/", "/verse/2:255", "/edition/en.sahih", "/.env", "/..%2Fbeside.txt"])(
    "gives %s its page",
    async (path) => {
      const response = await app.request(path);
      expect(await response.text()).toBe("page");
      expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'self';(?!.*(?:unsafe|\*|:))/);
    },
  );

  test("gives no page for an unknown route or asset", async () => {
    for (const path of ["/v1/nothing", "/assets/old.js"]) expect((await app.request(path)).status).toBe(404);
  });

  test("compresses, keeps hashed files for good, and revalidates the page", async () => {
    const script = await app.request("/assets/a-1.js", { headers: { "accept-encoding": "br, gzip" } });
    expect(String(gunzipSync(await script.arrayBuffer()))).toBe("script");
    expect(script.headers.get("cache-control")).toContain("immutable");
    const { headers } = await app.request("/");
    expect((await app.request("/", { headers: { "if-none-match": headers.get("etag") } })).status).toBe(304);
  });
});
