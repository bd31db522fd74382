/** The crawler, whose libraries take about a second to load. */
export function loadCrawler(): Promise<typeof import("./index.ts")> {
  return import("./index.ts");
}
