import { CHROMIUM, type Site, startSite } from "../../../apps/web/src/site.fixture.ts";
import { median, type Row, race } from "./harness.ts";

type Page = Awaited<ReturnType<Site["open"]>>;

const ROUNDS = 7;
const QUESTIONS = [
  "What is owed to a neighbour?",
  "Is gossip a sin?",
  "Who built the Kaaba?",
  "How were the heavens made?",
  "What becomes of those who hoard gold?",
  "May a sick person put off the fast?",
  "What did Luqman tell his son?",
];

/** A first visit, with nothing cached, until `selector` is on the page. */
async function visit(site: Site, path: string, selector: string): Promise<{ ms: number; scriptKb: number }> {
  const page = await site.open(path);
  const result = await page.evaluate(`(async () => {
    while (!document.querySelector(${JSON.stringify(selector)})) await new Promise(requestAnimationFrame);
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
    return { ms: performance.now(), scriptKb: scripts.reduce((sum, one) => sum + one.encodedBodySize, 0) / 1000 };
  })()`);
  await page.context().close();
  return result as { ms: number; scriptKb: number };
}

async function firstVisit(site: Site): Promise<Row> {
  const [ours, bare] = [[], []] as { ms: number; scriptKb: number }[][];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await visit(site, "/", "textarea"));
    bare.push(await visit(site, "/healthz", "body"));
  }
  return {
    feature: "First page",
    via: "web",
    input: "a first visit, until the box is there",
    ms: median(ours.map(({ ms }) => ms)),
    beside: "a first visit to /healthz",
    besideMs: median(bare.map(({ ms }) => ms)),
    remark: `${ours[0].scriptKb.toFixed(0)} kB of compressed script; the limit is 100`,
  };
}

/** Follows a link within the app, until its verses have been painted. */
function follow(page: Page, path: string): Promise<unknown> {
  return page.evaluate(`(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const old = document.querySelector("article");
    const oldText = old?.textContent;
    history.pushState(null, "", ${JSON.stringify(path)});
    dispatchEvent(new PopStateEvent("popstate"));
    while ([undefined, oldText].includes(document.querySelector("article")?.textContent)) await frame();
    await frame();
  })()`);
}

/** Each round has its own input, since the app keeps what it has fetched. */
async function view(page: Page, feature: string, input: string, paths: [view: string, api: string][]): Promise<Row> {
  let round = 0;
  const times = await race(
    {
      api: () => page.evaluate(`fetch(${JSON.stringify(paths[round][1])}).then((got) => got.json()).then(() => {})`),
      home: () => page.evaluate('document.querySelector(".brand").click()'),
      ours: () => follow(page, paths[round++][0]),
    },
    paths.length,
  );
  return { feature, via: "web", input, ms: times.ours, beside: "fetching its JSON alone", besideMs: times.api };
}

function asking(questions: readonly string[]): [string, string][] {
  return questions.map((q) => new URLSearchParams({ q })).map((query) => [`/find?${query}`, `/v1/ask?${query}`]);
}

export async function run(): Promise<Row[]> {
  if (!CHROMIUM) throw new Error("This benchmark needs chromium on PATH.");
  const site = await startSite();
  try {
    const first = await firstVisit(site);
    const page = await site.open("/find?q=Who+was+Noah%3F");
    await page.locator("article").first().waitFor();
    const letters = QUESTIONS.map((question) => `${question} ${QUESTIONS.join(" ")} `.repeat(14));
    const suras = (numbers: number[]): [string, string][] => numbers.map((n) => [`/suras/${n}`, `/v1/suras/${n}`]);
    return [
      first,
      await view(page, "Ask, until painted", "a short question", asking(QUESTIONS)),
      await view(page, "Ask, until painted", "a letter of 3,000 characters", asking(letters)),
      await view(page, "A sura, until painted", "3 to 8 verses", suras([102, 103, 105, 107, 108, 109, 112])),
      await view(page, "A sura, until painted", "165 to 286 verses", suras([2, 3, 4, 6, 7, 26, 37])),
    ];
  } finally {
    await site.close();
  }
}
