import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { barriers, settled } from "./page.fixture.ts";
import { CHROMIUM, startSite } from "./site.fixture.ts";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

describe.skipIf(!CHROMIUM)("in a browser, with the base tier", () => {
  let site: Awaited<ReturnType<typeof startSite>>;
  beforeAll(async () => {
    site = await startSite();
  });
  afterEach(async () => expect(await site.closePages()).toEqual([]));
  afterAll(() => site.close());

  const api = async (path) => (await fetch(`${site.url}/v1/${path}`)).json();
  const refs = (page) => page.locator("article").evaluateAll((all) => all.map((one) => one.dataset.ref));

  async function submit(page, text) {
    await page.locator("search textarea").fill(text);
    await page.keyboard.press("Enter");
    await page.waitForURL((url) => url.searchParams.get("q") === text.trim() || !/^\/(find)?$/.test(url.pathname));
    await settled(page);
  }

  test("a question gets marked verses, their reasons, and a way to their context and back", async () => {
    const page = await site.open("/");
    expect(await barriers(page)).toEqual([]);
    expect(await page.getByRole("navigation", { name: "Search in" }).count()).toBe(0);
    await submit(page, "How should I treat my parents in old age?");
    const card = page.locator('[data-ref="17:23"]');
    expect(await card.locator("mark").allTextContents()).toContain("parents");
    expect(await card.locator("figcaption").textContent()).toBe("Saheeh International");
    expect(await page.locator("main").textContent()).not.toContain("model-written");
    await card.getByRole("button", { name: "Why this verse" }).click();
    await page.reload();
    expect(await card.locator(".why").textContent()).toContain("question index (model-written)");
    expect(await barriers(page)).toEqual([]);
    await card.getByRole("link", { name: "Context" }).click();
    await page.locator("article.current").waitFor();
    expect(await refs(page)).toEqual(["17:23", "17:21", "17:22", "17:23", "17:24", "17:25"]);
    await page.goBack();
    await card.locator(".why").waitFor();
    expect(await page.locator("search textarea").inputValue()).toContain("old age");
  });

  test("the Arabic interface runs right to left on a phone, and marks alter no letter", async () => {
    const q = "ما حق الوالدين إذا بلغا الكبر؟";
    const page = await site.open("/", { ...PHONE, locale: "ar", colorScheme: "dark" });
    await submit(page, q);
    expect(await page.locator("html").getAttribute("dir")).toBe("rtl");
    const { answers } = await api(`ask?${new URLSearchParams({ q })}`);
    expect(await page.locator(".mushaf").allTextContents()).toEqual(answers.map(({ arabic }) => arabic));
    expect(await page.locator(".mushaf mark").count()).toBeGreaterThan(0);
    expect(await barriers(page)).toEqual([]);
    await page.getByRole("button", { name: "English" }).click();
    await page.reload();
    await settled(page);
    expect(await page.locator("html").getAttribute("dir")).toBe("ltr");
  });

  test("one box takes words, a sound and a reference", async () => {
    const page = await site.open("/");
    await page.locator("search textarea").pressSequentially("mercif");
    await page.getByRole("option").first().waitFor();
    await page.keyboard.press("ArrowDown");
    expect(await barriers(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Next" }).click();
    await page.getByText(/^Page 2 of/).waitFor();
    expect(await refs(page)).toEqual((await api("search?q=Merciful&offset=20")).hits.map(({ ref }) => ref));
    await submit(page, "qul huwallahu ahad");
    expect((await refs(page))[0]).toBe("112:1");
    await submit(page, "Al-Baqara 255");
    await page.waitForURL("/verse/2:255");
    await page.goBack();
    await page.locator('[data-ref="112:1"]').waitFor();
  });

  test("doubt, corrections, markup and a long letter", async () => {
    const page = await site.open("/");
    await submit(page, "How do I change a tyre?");
    expect(await page.locator(".notice").textContent()).toContain("No verse answers this well");
    await submit(page, "Who was Solomn?");
    expect(await page.locator(".remark").textContent()).toContain("“Solomn” was read as");
    const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script> <b>mercy</b>';
    await submit(page, markup);
    await page.getByRole("link", { name: "Every match" }).click();
    await settled(page);
    expect(await page.locator("main :is(img, script, b)").count()).toBe(0);
    expect(await page.locator("search textarea").inputValue()).toBe(markup);
    const letter = "السلام عليكم، والدي مريض وقد كبر سنه.\nفكيف أبر والديّ؟ ".repeat(100);
    await submit(page, letter);
    await page.reload();
    await settled(page);
    expect(await refs(page)).toHaveLength(10);
    expect(await page.locator("search textarea").inputValue()).toBe(letter.trim());
  });

  test("the basmala heads a sura, but for the first and the ninth", async () => {
    const page = await site.open("/suras");
    await page.getByRole("searchbox").pressSequentially("ikhlas");
    expect(await barriers(page)).toEqual([]);
    await page.locator(".tiles a").click();
    const [basmala, first] = (await api("verses/1:1,112:1")).verses.map(({ arabic }) => arabic);
    expect(await page.locator(".basmala").textContent()).toBe(basmala);
    expect(await page.locator("article .mushaf").first().textContent()).toBe(first);
    expect(await barriers(page)).toEqual([]);
    for (const sura of [1, 9]) {
      await page.goto(`/suras/${sura}`);
      await page.locator(`[data-ref="${sura}:1"]`).waitFor();
      expect(await page.locator(".basmala").count()).toBe(0);
    }
  });

  test("translations stand side by side, each named and in its direction", async () => {
    const page = await site.open("/verse/2:45?tab=translations&with=en.pickthall,ar.muyassar");
    await page.getByLabel("Add a translation").selectOption("ur.jalandhry");
    const texts = page.locator(".side-by-side figure");
    await texts.nth(2).waitFor();
    expect(await texts.evaluateAll((all) => all.map((one) => [one.dir, one.lastChild.textContent]))).toEqual([
      ["ltr", "Marmaduke Pickthall"],
      ["rtl", "Commentary · al-Tafsir al-Muyassar"],
      ["rtl", "Fateh Muhammad Jalandhry"],
    ]);
    expect(await page.locator("option", { hasText: "Khalifa" }).count()).toBe(0);
    expect(await barriers(page)).toEqual([]);
    await page.goto("/verse/80:39?t=fa.safavi");
    expect(await page.locator(".lone .lacking").textContent()).toContain("no text for this verse");
  });

  test("verses are copied, saved, ordered and printed", async () => {
    const page = await site.open("/verse/94:5-6");
    await page.getByRole("button", { name: "Copy 94:5" }).click();
    await page.getByText("Copied").waitFor();
    const [{ arabic, translation }] = (await api("verses/94:5")).verses;
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${arabic}\n\n${translation.text}\n\n— Quran, Ash-Sharh 94:5 (Translation: Saheeh International)`,
    );
    for (const ref of ["94:5", "94:6"]) await page.getByRole("button", { name: `Save ${ref}` }).click();
    await page.goto("/saved");
    await page.getByLabel("Your note 94:6").fill("Open with this.");
    await page.getByRole("button", { name: "Move up 94:6" }).click();
    await page.getByRole("button", { name: "Clear" }).click();
    await page.getByRole("button", { name: "Undo" }).click();
    await page.reload();
    expect(await barriers(page)).toEqual([]);
    expect(await refs(page)).toEqual(["94:6", "94:5"]);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("button:visible, nav:visible").count()).toBe(0);
    expect(await page.locator("article").first().innerText()).toMatch(/Saheeh International\s+Open with this\./);
    await page.emulateMedia({ media: "screen" });
    await page.getByRole("link", { name: "Open as a link" }).click();
    await page.waitForURL("/verse/94:6,94:5");
    await settled(page);
    expect(await refs(page)).toEqual(["94:6", "94:5"]);
  });

  test("a chosen translation is in the URL and is remembered, unless the server no longer has it", async () => {
    const page = await site.open("/verse/112:1-2");
    await page.getByLabel("Translation").selectOption("en.pickthall");
    await page.waitForURL(/t=en\.pickthall/);
    await page.goto("/verse/112:3-4");
    expect(await page.locator("figcaption").first().textContent()).toBe("Marmaduke Pickthall");
    await page.evaluate(() => localStorage.setItem("parms.preferences.v1", '{"edition":"en.removed"}'));
    await page.reload();
    expect(await page.locator("figcaption").first().textContent()).toBe("Saheeh International");
  });

  test("a missing pack, verse or page is explained", async () => {
    const page = await site.open("/verse/2:45?tab=pronouns");
    expect(await page.locator(".command").textContent()).toMatch(/^parms data pull qurana/);
    await page.goto("/verse/2:999");
    expect(await page.getByRole("alert").textContent()).toContain("286 verses");
    for (const path of ["/nowhere", "/verse/%E0"]) {
      await page.goto(path);
      expect(await page.locator("h1").textContent()).toContain("Not found");
    }
    await page.getByRole("link", { name: "Suras" }).click();
    await page.getByRole("heading", { name: "Suras" }).waitFor();
  });

  test("the first page needs under 100 kB of compressed script", async () => {
    const page = await site.open("/");
    await settled(page);
    const files = await page.evaluate(() => performance.getEntriesByType("resource").map((one) => one.toJSON()));
    const bytes = files.reduce((sum, one) => sum + (one.name.endsWith(".js") ? one.encodedBodySize : 0), 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(100_000);
  });
});
