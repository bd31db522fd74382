// Importing and exporting archives of real answers, up to ten times the size of the Popfa corpus.
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "@parms/common";
import { openParms } from "@parms/engine";
import { sample } from "../fit/collections/samples.ts";
import { type BenchOptions, CLI, peakMemory, type Row, race } from "./harness.ts";

type Sample = { title: string; question: string; answer: string; category: string };

const EACH_ROW = `const lines = require("node:readline").createInterface(require("node:fs").createReadStream(process.argv[1]));`;
const COPY = `${EACH_ROW} const copy = require("node:fs").openSync(process.argv[1] + ".copy", "w");
  lines.on("line", (line) => require("node:fs").writeSync(copy, JSON.stringify(JSON.parse(line)) + "\\n"));
  lines.on("close", () => require("node:fs").fsyncSync(copy));`;
const MINISEARCH = `${EACH_ROW} const index = new (require(process.argv[2]))({ fields: ["title", "question", "answer"] });
  lines.on("line", (line) => index.add(JSON.parse(line)));`;

export function sampleEntries(): Sample[] {
  const lines = readFileSync(sample("archives/islamqa.en.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Distinct entries of real length: each has one sample's question and half of each of two answers. */
export function writeEntries(path: string, samples: readonly Sample[], count: number): void {
  const random = seededRandom(count);
  const pick = (): Sample => samples[Math.floor(random() * samples.length)];
  for (let from = 0; from < count; from += 1000) {
    const lines = Array.from({ length: Math.min(1000, count - from) }, (_, offset) => {
      const [id, head, tail] = [from + offset, pick().answer, pick().answer];
      const answer = head.slice(0, head.length / 2) + tail.slice(tail.length / 2);
      return `${JSON.stringify({ ...pick(), id, answer, url: `https://example.org/${id}` })}\n`;
    });
    appendFileSync(path, lines.join(""));
  }
}

export function timed(args: readonly string[], env?: NodeJS.ProcessEnv): { ms: number; peakMb: number } {
  const start = performance.now();
  const peakMb = peakMemory(args, env);
  return { ms: performance.now() - start, peakMb };
}

async function measure(samples: readonly Sample[], count: number, withPeer: boolean): Promise<Row[]> {
  const home = mkdtempSync(join(tmpdir(), "parms-bench-"));
  try {
    const file = join(home, "entries.jsonl");
    writeEntries(file, samples, count);
    const input = `${count.toLocaleString("en")} entries, ${Math.round(statSync(file).size / 1e6)} MB`;
    const floor = { beside: "parsing and copying the file", besideMs: timed(["-e", COPY, file]).ms };
    rmSync(`${file}.copy`);
    const parms = (...args: string[]): { ms: number; peakMb: number } => timed([CLI, ...args], { PARMS_HOME: home });
    const imported = parms("archive", "import", "a", file);
    const rows: Row[] = [
      { feature: "import", via: "CLI", input, ...imported, ...floor },
      { feature: "import again", via: "CLI", input, ...parms("archive", "import", "a", file), ...floor },
      { feature: "export", via: "CLI", input, ...parms("archive", "export", "a", file, "--force"), ...floor },
    ];
    if (!withPeer) return rows;
    const library = createRequire(import.meta.url).resolve("minisearch");
    const peer = timed(["--max-old-space-size=8000", "-e", MINISEARCH, file, library]);
    const beside = {
      beside: "MiniSearch indexing it",
      besideMs: peer.ms,
      remark: `it peaks at ${peer.peakMb.toFixed(0)} MB`,
    };
    const { ours } = await race({ ours: () => openParms({ home }).archives.import("b", file) }, 1);
    return [
      ...rows,
      { feature: "import", via: "CLI", input, ...imported, ...beside },
      { feature: "import", via: "library", input, ms: ours, ...beside },
    ];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export async function run({ full }: BenchOptions): Promise<Row[]> {
  const samples = sampleEntries();
  return [
    ...(await measure(samples, 5400, true)),
    ...(await measure(samples, 54_000, full)),
    ...(full ? await measure(samples, 540_000, false) : []),
  ];
}
