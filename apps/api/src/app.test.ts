import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openParms } from "@parms/engine";
import { Hono } from "hono";
import { afterAll, describe, expect, test } from "vitest";
import { createApp } from "./app.ts";
import { ApiError, createClient } from "./client.ts";
import { OPERATIONS } from "./operations/index.ts";
import { PATHS } from "./paths.ts";

const app = createApp();
const clientOf = (served) => createClient({ fetch: (url, init) => served.request(url, init) });
const client = clientOf(app);
const post = (body, type = "application/json") => ({ method: "POST", body, headers: { "content-type": type } });
afterAll(() => app.close());

const BASE = {
  ask: { q: "How long should a mother breastfeed?", explain: true },
  intent: { q: "Ayat al-Kursi" },
  search: { q: "mercy", top: 3 },
  suggest: { q: "merc" },
  verses: { ref: "2:255", context: 1, editions: ["en.pickthall", "ur"] },
  commentary: { ref: "112:1" },
  related: { ref: "2:183" },
  suras: {},
  sura: { sura: 112 },
  editions: {},
  commentaries: {},
  presets: {},
  evaluation: { preset: "default" },
};
const COLLECTIONS = {
  collections: {},
  askCollection: { collection: "fatwas", q: "When does the fast begin?", explain: true },
  entry: { collection: "fatwas", id: "7" },
  citing: { ref: "2:187" },
  labelAnswers: {
    q: "When does the fast begin?",
    candidates: ["The fast begins at dawn, not sunrise.", "Gold is taxed."],
  },
};
const PACKS = {
  words: { ref: "1:1" },
  pronouns: { ref: "2:3" },
  concepts: { q: "moses" },
  concept: { name: "Moses", top: 2 },
  topics: {},
  topic: { name: 1, top: 2 },
};

/** Parsing drops the fields that a schema lacks, so equality shows that it describes the whole response. */
async function expectDescribed(served, name, input) {
  const result = await clientOf(served)[name](input);
  expect(OPERATIONS[name].output.parse(result)).toEqual(result);
}

describe("the contract", () => {
  test("has a case for each operation", () => {
    expect(Object.keys({ ...BASE, ...COLLECTIONS, ...PACKS }).sort()).toEqual(Object.keys(PATHS).sort());
  });

  test.each(Object.entries(BASE))("describes %s", (name, input) => expectDescribed(app, name, input));

  describe("with collections", () => {
    const home = mkdtempSync(join(tmpdir(), "parms-api-"));
    const { archives, corpora } = openParms({ home });
    const answer = "At dawn [al-Baqarah 2:187].";
    archives.add("fatwas", { id: "7", question: "When does the fast begin?", answer, source: "https://example.org/7" });
    const own = createApp({ home });
    afterAll(() => own.close().then(() => rmSync(home, { recursive: true })));

    test.each(Object.entries(COLLECTIONS))("describes %s", (name, input) => expectDescribed(own, name, input));

    test("ask hands a collection's question over, and sees later changes", async () => {
      const ask = async (query) => (await own.request(`/v1/ask?${query}`)).json();
      expect((await ask("q=fast&collection=fatwas")).answers).toMatchObject([{ ref: "7", answer }]);
      archives.add("fatwas", { id: "8", question: "Is gold taxed?", answer: "Yes." });
      expect((await ask("q=gold&collection=fatwas")).answers[0].ref).toBe("8");
      expect((await ask("q=gold&collection=none")).status).toBe(404);
      expect((await ask("q=gold&collection=../x")).status).toBe(400);
      expect((await ask("q=gold&collection=fatwas&preset=bps")).status).toBe(400);
      expect((await clientOf(own).citing({ ref: "2:187" })).entries).toMatchObject([
        { id: "7", excerpt: expect.stringContaining("2:187") },
      ]);
    });

    test("gives an entry by any id, with the verses that it cites", async () => {
      const id = "../a/b?c=1,2 %";
      archives.add("fatwas", { id, question: "May a loan go unwritten?", answer: "See [al-Baqarah 2:282]." });
      const { entry } = clientOf(own);
      expect(await entry({ collection: "fatwas", id })).toMatchObject({ id, citations: [{ refs: ["2:282"] }] });
      await expect(entry({ collection: "fatwas", id: "0" })).rejects.toMatchObject({ problem: { status: 404 } });
      await expect(entry({ collection: "none", id })).rejects.toMatchObject({ problem: { status: 404 } });
    });

    test("describes a corpus's answers, and keeps a candidate with commas whole", async () => {
      writeFileSync(join(home, "old.tsv"), "A 1\tThe ark came to rest.\nA 2\tA dove flew.\n");
      await corpora.add("tales", [join(home, "old.tsv")]);
      await expectDescribed(own, "askCollection", { collection: "tales", q: "dove" });
      await expectDescribed(own, "collections", {});
      expect((await clientOf(own).labelAnswers(COLLECTIONS.labelAnswers)).answers).toHaveLength(2);
    });
  });

  describe.skipIf(!process.env.PARMS_MIRROR)("with packs", () => {
    const full = createApp({ home: process.env.PARMS_TEST_PACKS_HOME });
    afterAll(() => full.close());
    test.each(Object.entries(PACKS))("describes %s", (name, input) => expectDescribed(full, name, input));
  });

  test("is an OpenAPI document whose references all resolve", async () => {
    const text = await (await app.request("/openapi.json")).text();
    const { paths, components } = JSON.parse(text);
    expect(Object.keys(paths)).toEqual(Object.values(PATHS));
    expect(paths["/v1/ask"].get.parameters[0]).toMatchObject({ name: "q", in: "query", required: true });
    for (const [, name] of text.matchAll(/"#\/components\/schemas\/(\w+)"/g))
      expect(components.schemas).toHaveProperty(name);
  });

  test("is a page with no script and no outside address, whose forms lead to the routes", async () => {
    const page = await (await app.request("/docs")).text();
    for (const path of Object.values(PATHS)) expect(page).toContain(path);
    expect(page).not.toMatch(/<script|https?:|undefined|\[object/);
    const tried = await app.request("/docs/try/related?ref=2:255&top=2&edition=");
    expect(tried.headers.get("location")).toBe("../../v1/verses/2%3A255/related?top=2");
  });
});

describe("answers", () => {
  test.each(["What breaks the fast?", "ما حكم الربا؟"])("to %s are the engine's own", async (q) => {
    await client.ask({ q });
    expect(await client.ask({ q })).toEqual(await openParms().ask(q));
  });

  test("come to a long letter, which the client posts", async () => {
    const q = "My wife is nursing our son. How long should she breastfeed him? ".repeat(100);
    expect((await client.ask({ q })).answers.map(({ ref }) => ref)).toContain("2:233");
  });

  test("take lists in either form, blank fields and an empty list", async () => {
    const { verses } = await (
      await app.request("/v1/verses/1:1?editions=en.shakir&editions=en.sahih,en.arberry&context=")
    ).json();
    expect(verses[0].translations.map(({ edition }) => edition)).toEqual(["en.shakir", "en.sahih", "en.arberry"]);
    expect((await client.verses({ ref: "1:1", editions: [] })).verses[0].translations).toEqual([]);
  });

  test("of the lab have ranks that add up to its figures", async () => {
    const { metrics, questions, parameters } = await client.evaluation({ translation: "en.shakir", cutoff: 5 });
    expect(parameters).toMatchObject({ translation: "en.shakir", stemming: true, cutoff: 5 });
    const answered = questions.filter(({ rank }) => rank !== null && rank <= 5);
    expect(answered.length).toBeGreaterThan(10);
    expect(metrics["success@5"]).toBeCloseTo(answered.length / 100);
    for (const { answers, rank, gold } of answered) expect(gold).toContain(answers[rank - 1]);
  });

  test("come under another app's prefix", async () => {
    const outer = new Hono().route("/quran", app);
    const mounted = createClient({ baseUrl: "/quran/", fetch: (url, init) => outer.request(url, init) });
    expect((await mounted.verses({ ref: "2:255" })).verses[0].ref).toBe("2:255");
    await expect(mounted.verses({ ref: "2:999" })).rejects.toThrow(ApiError);
  });
});

test.each([
  ["/v1/ask", 400, "q is required"],
  ["/v1/ask?q=%20", 400, "empty"],
  ["/v1/ask?q=fast&top=many", 400, "top"],
  ["/v1/ask?q=fast&top=5000", 400, "300"],
  ["/v1/ask?q=fast&edition=en.nobody", 404, "en.nobody"],
  [`/v1/ask?q=${"a".repeat(20_001)}`, 413, "20000"],
  ["/v1/ask", 400, "not valid JSON", post("{")],
  ["/v1/ask", 400, "expected object", post("null")],
  ["/v1/ask", 413, "bytes", post(" ".repeat(200_000))],
  ["/v1/ask", 415, "application/json", post('{"q":"fast"}', "text/plain")],
  ["/v1/suras", 405, "GET", post("{}")],
  ["/v1/verses/2:999", 404, "286 verses"],
  ["/v1/verses/%2Fsome%2Ffolder", 400, "not a reference"],
  ["/v1/verses/2,3", 413, "486 verses"],
  ["/v1/verses/1:1/words", 409, "parms data pull qac."],
  ["/v1/evaluation?stemer=porter", 400, "stemmer"],
  ["/v1/evaluation?preset=default&weight=tf", 400, "weight"],
  ["/v1/evaluation?preset=eps", 409, "parms data pull"],
  ["/v1/nothing", 404, "no such route"],
])("problem %# has its status and names its cause", async (url, status, cause, init) => {
  const response = await app.request(url, init);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect(response.status).toBe(status);
  expect(await response.json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
});
