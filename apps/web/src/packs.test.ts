import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { barriers, settled } from "./page.fixture.ts";
import { CHROMIUM, startSite } from "./site.fixture.ts";

describe.skipIf(!CHROMIUM || !process.env.PARMS_MIRROR)("in a browser, with the packs", () => {
  let site: Awaited<ReturnType<typeof startSite>>;
  beforeAll(async () => {
    site = await startSite(process.env.PARMS_TEST_PACKS_HOME);
  });
  afterEach(async () => expect(await site.closePages()).toEqual([]));
  afterAll(() => site.close());

  test("a verse leads to commentary, words, related verses, and through a pronoun to a concordance", async () => {
    const page = await site.open("/verse/2:45?tab=commentary&by=tafsir.en.jalalayn");
    expect(await page.locator(".apart .byline").textContent()).toContain("al-Mahalli and al-Suyuti");
    expect(await barriers(page)).toEqual([]);
    for (const [tab, shown] of [
      ["Words", "corpus.quran.com"],
      ["Related", "Eric Atwell"],
      ["Pronouns", "TextMiningTheQuran.com"],
    ]) {
      await page.getByRole("link", { name: tab, exact: true }).click();
      await page.locator(".source", { hasText: shown }).waitFor();
    }
    await page.getByRole("link", { name: "the prayer" }).click();
    const line = page.locator(".concordance details", { hasText: "2:45" });
    await line.locator("summary").click();
    expect(await line.locator("article mark").textContent()).toBe(await line.locator("summary mark").textContent());
    expect(await barriers(page)).toEqual([]);
  });

  test("a topic is found by name and lists its verses", async () => {
    const page = await site.open("/topics?name=Moses", { colorScheme: "dark" });
    await page.locator(".tiles a").first().click();
    await page.getByRole("heading", { name: "Moses", level: 1 }).waitFor();
    expect(await page.locator("article").count()).toBe(20);
    expect(await page.locator(".source").textContent()).toContain("QuranApp");
  });

  test("the lab runs the gold set, and compares each run with the one before", async () => {
    const page = await site.open("/lab");
    await settled(page);
    expect(await page.locator("form :is(select, input)").count()).toBe(12);
    await page.getByLabel("Translation").selectOption("en.shakir");
    await page.getByRole("button", { name: "Run" }).click();
    await page.getByRole("img", { name: /^Success at 10/ }).waitFor();
    await page.getByLabel("Stemming").uncheck();
    await page.getByRole("button", { name: "Run" }).click();
    await page.reload();
    const change = await page.getByRole("img", { name: /^Change in success/ }).getAttribute("aria-label");
    const [gained, lost] = /(\d+) gained, (\d+) lost/.exec(change).slice(1).map(Number);
    const run = async (more) => (await fetch(`${site.url}/v1/evaluation?translation=en.shakir${more}`)).json();
    const [before, now] = [await run(""), await run("&stemming=false")].map(({ metrics }) => metrics["success@10"]);
    expect(lost).toBeGreaterThan(0);
    expect(
      await page
        .getByRole("row", { name: /^success@10 / })
        .locator(".number")
        .allTextContents(),
    ).toEqual([now, before, (gained - lost) / 100].map((figure) => figure.toFixed(3)));
    expect(await barriers(page)).toEqual([]);
  });
});
