import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

/** Waits until nothing on the page is loading. */
export async function settled(page: Page): Promise<void> {
  await page.locator("main:not(:empty):not(:has(.skeleton, [aria-busy=true]))").waitFor();
}

/** What axe-core finds wrong with a page, and whether it is wider than its window. */
export async function barriers(page: Page): Promise<string[]> {
  await settled(page);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  return page.evaluate(async () => {
    await Promise.all([document.fonts.ready, ...document.getAnimations().map(({ finished }) => finished)]);
    const { axe } = window as unknown as { axe: typeof import("axe-core") };
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    return document.documentElement.scrollWidth > innerWidth ? [...found, "wider than the window"] : found;
  });
}
