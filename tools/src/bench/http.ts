import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom, shuffled } from "@parms/common";
import { refOf, VERSE_COUNT } from "@parms/corpus";
import { openParms } from "@parms/engine";
import { readQuestions } from "@parms/eval";
import { type BenchOptions, CLI, median, type Row } from "./harness.ts";
import { type Load, load } from "./http/load.ts";

const EMPTY_ROUTE = `import { serve } from "@hono/node-server"; import { Hono } from "hono";
serve({ fetch: new Hono().get("/", (c) => c.text("")).fetch, hostname: "127.0.0.1", port: 0 },
  ({ port }) => console.log("http://127.0.0.1:" + port));`;
const ROUNDS = 5;

interface Started {
  url: string;
  residentMb(): number;
  stop(): Promise<unknown>;
}

async function start(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<Started> {
  const child = spawn(process.execPath, args, {
    cwd: import.meta.dirname,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  if (child.exitCode !== null) throw new Error(`node ${args[0]} ended before it listened.`);
  return {
    url: String(line).trim(),
    residentMb: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024,
    stop: () => (child.kill() ? ended : Promise.resolve()),
  };
}

const withQuery = (route: string, texts: readonly string[]): string[] =>
  texts.map((text) => `/v1/${route}?q=${encodeURIComponent(text)}`);

/** Paths by route and input. The server keeps no answers, so a question that comes again is worked out again. */
async function workloads(home: string): Promise<[feature: string, input: string, paths: string[], count: number][]> {
  const parms = openParms({ home });
  const texts = async (file: string): Promise<string[]> => (await readQuestions(file)).map(({ text }) => text);
  const thesis = await texts(parms.data.paths("thesis.questions")[0]);
  const words = shuffled([...new Set(thesis.join(" ").match(/[a-z]{4,}/g))], seededRandom(1));
  const refs = Array.from({ length: VERSE_COUNT }, (_, verse) => `/v1/verses/${refOf(verse)}`);
  const all: Awaited<ReturnType<typeof workloads>> = [
    ["ask", "thesis's 100", withQuery("ask", thesis), 3000],
    ["search", `${words.length} words`, withQuery("search", words), 2000],
    ["verses", "every verse", refs, VERSE_COUNT],
  ];
  const samples = process.env.PARMS_SAMPLES;
  if (!samples) return all;
  const [arabic, letters] = await Promise.all(
    ["quqa.ar", "letters.en"].map(async (name) =>
      withQuery("ask", await texts(join(samples, `questions/${name}.jsonl`))),
    ),
  );
  return [
    ...all,
    ["ask", `${arabic.length} Arabic questions`, arabic, arabic.length],
    ["ask", "500 letters", letters, 500],
  ];
}

const errorsIn = (loads: readonly Load[]): number => loads.reduce((sum, { errors }) => sum + errors, 0);
const perSecond = (ms: number): string => `${Math.round(1000 / ms).toLocaleString("en")}/s`;
const slowest = ({ latencies }: Load): number =>
  latencies.toSorted((a, b) => a - b)[Math.floor(latencies.length * 0.99)];

async function rate(
  ours: Started,
  empty: Started,
  paths: string[],
  count: number,
): Promise<Omit<Row, "feature" | "input">> {
  await load(ours.url, paths, count);
  const [own, floor]: Load[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    own.push(await load(ours.url, paths, count));
    floor.push(await load(empty.url, ["/"], 5000));
  }
  const [ms, besideMs] = [own, floor].map((loads) => median(loads.map((each) => each.ms)));
  const remark = `${perSecond(ms)} against ${perSecond(besideMs)}; ${errorsIn(own)} errors`;
  return { via: "HTTP", ms, beside: "an empty hono route", besideMs, remark };
}

async function endurance(ours: Started, paths: string[], count: number): Promise<Row> {
  const loads: Load[] = [];
  const sizes: number[] = [];
  for (let fifth = 0; fifth < 5; fifth++) {
    loads.push(await load(ours.url, paths, count / 5));
    sizes.push(ours.residentMb());
  }
  return {
    feature: "ask, last fifth",
    via: "HTTP",
    input: `${count.toLocaleString("en")} requests`,
    ms: loads[4].ms,
    peakMb: Math.max(...sizes),
    beside: "the first fifth",
    besideMs: loads[0].ms,
    remark: `MB after each fifth: ${sizes.map(Math.round).join(", ")}; ${errorsIn(loads)} errors`,
  };
}

/** One reader's wait while the lab builds and runs a system that no one has asked for before. */
async function besideSlowWork({ url }: Started, paths: string[]): Promise<Row> {
  const quiet = await load(url, paths, 1000, 1);
  let running = true;
  const slow = load(url, ["/v1/evaluation?translation=en.hilali&wordnet=both"], 1, 1).finally(() => {
    running = false;
  });
  const loads: Load[] = [];
  while (running) loads.push(await load(url, paths, 100, 1));
  const busy = { ...quiet, latencies: loads.flatMap(({ latencies }) => latencies) };
  return {
    feature: "ask, 99th percentile",
    via: "HTTP",
    input: "during an evaluation",
    ms: slowest(busy),
    beside: "an idle server",
    besideMs: slowest(quiet),
    remark: `the evaluation took ${Math.round((await slow).ms)} ms; ${errorsIn([...loads, await slow])} errors`,
  };
}

/** The base tier through `parms serve` with its defaults, over loopback with 50 connections. */
export async function run({ full }: BenchOptions): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), "parms-bench-"));
  const started: Started[] = [];
  try {
    started.push(await start([CLI, "serve", "--port", "0"], { PARMS_HOME: home }));
    started.push(await start(["--input-type=module", "-e", EMPTY_ROUTE]));
    const [ours, empty] = started;
    await load(empty.url, ["/"], 10_000);
    const rows: Row[] = [];
    const all = await workloads(home);
    for (const [feature, input, paths, count] of all)
      rows.push({ feature, input, ...(await rate(ours, empty, paths, count)) });
    const questions = all[0][2];
    return [...rows, await endurance(ours, questions, full ? 100_000 : 20_000), await besideSlowWork(ours, questions)];
  } finally {
    await Promise.all(started.map(({ stop }) => stop()));
    rmSync(home, { recursive: true, force: true });
  }
}
