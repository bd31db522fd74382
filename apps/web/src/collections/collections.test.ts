import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { barriers } from "../page.fixture.ts";
import { CHROMIUM, CLI, startSite } from "../site.fixture.ts";

const ANSWER = ["Write the loan down, as in al-Baqarah 2:282.", "Keep the paper if 1 < 2 & the term is long."];
const ENTRIES = [
  {
    title: "Recording a loan",
    question: "Must a loan be written?",
    answer: ANSWER.join("\n"),
    url: "https://example.org/1",
  },
  { title: "Watering a garden", question: "When is a garden watered?", answer: "At dawn." },
];

describe.skipIf(!CHROMIUM)("in a browser, with the user's collections", () => {
  let site: Awaited<ReturnType<typeof startSite>>;
  let home: string;
  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), "parms-web-"));
    const parms = (...args) =>
      execFileSync(process.execPath, [CLI, ...args], {
        cwd: home,
        env: { ...process.env, PARMS_HOME: home },
        stdio: "pipe",
      });
    writeFileSync(join(home, "advice.json"), JSON.stringify(ENTRIES));
    writeFileSync(join(home, "plain.tsv"), "Tales 1:1\tThe fox ran to the river.\nTales 1:2\tThe crow sang.\n");
    writeFileSync(join(home, "old.tsv"), "Tales 1:1\tTo the brook the fox did run.\nTales 1:2\tThe raven sang.\n");
    parms("archive", "import", "advice", "advice.json");
    parms("corpus", "add", "tales", "plain.tsv", "old.tsv");
    site = await startSite(home);
  });
  afterEach(async () => expect(await site.closePages()).toEqual([]));
  afterAll(async () => {
    await site.close();
    rmSync(home, { recursive: true });
  });

  test("an entry is shown whole with its source, and leads to a verse and back", async () => {
    const page = await site.open("/");
    await page.getByRole("link", { name: "advice" }).click();
    await page.getByPlaceholder("Ask this collection").fill("Should I write down a loan?");
    await page.keyboard.press("Enter");
    const entry = page.locator(".entry").first();
    expect(await entry.getByRole("link", { name: "example.org" }).getAttribute("href")).toBe("https://example.org/1");
    expect(await entry.locator("details[open] p").allTextContents()).toEqual(ANSWER);
    expect(await entry.locator("details mark").allTextContents()).toContain("loan");
    expect(await barriers(page)).toEqual([]);
    await entry.getByRole("link", { name: "2:282" }).click();
    await page.getByRole("link", { name: "Cited by" }).click();
    await page.getByRole("link", { name: "Recording a loan" }).click();
    await page.waitForURL(/\/entry\?in=advice&id=\w+$/);
    await page.reload();
    expect(await page.locator("details[open] p").first().textContent()).toBe(ANSWER[0]);
    expect(await barriers(page)).toEqual([]);
  });

  test("a corpus answers in each of its editions", async () => {
    const page = await site.open("/find?in=tales&q=Where+did+the+fox+run%3F");
    const unit = page.locator("article").first();
    expect(await unit.locator("h2").textContent()).toBe("Tales 1:1");
    expect((await unit.locator("figure p").allTextContents()).sort()).toEqual([
      "The fox ran to the river.",
      "To the brook the fox did run.",
    ]);
    expect(await barriers(page)).toEqual([]);
  });
});
