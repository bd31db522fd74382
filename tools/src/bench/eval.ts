// Set PARMS_BENCH_PYTHON to a Python that has pytrec_eval to time that too.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "@parms/common";
import { openParms } from "@parms/engine";
import { evaluate, readQrels, readQuestions, readRun } from "@parms/eval";
import { type BenchOptions, CLI, peakMemory, type Row, race, runNode } from "./harness.ts";

const PYTREC = [
  "import sys, pytrec_eval as p",
  "judged = p.RelevanceEvaluator(p.parse_qrel(open(sys.argv[1])), {'map', 'ndcg_cut.10', 'recip_rank'})",
  "scores = judged.evaluate(p.parse_run(open(sys.argv[2])))",
  "print(sum(each['map'] for each in scores.values()) / len(scores))",
].join("; ");
const SPLIT_LINES = `import { createReadStream } from "node:fs"; import { createInterface } from "node:readline";
createInterface({ input: createReadStream(process.argv[1]) }).on("line", (line) => Number(line.split(" ")[4]));`;

/** Nearly every document id is distinct, as in a web collection, so that nothing is gained by sharing them. */
function writeFiles(folder: string, questions: number, depth: number): [qrels: string, run: string] {
  const random = seededRandom(1);
  const [qrels, run] = ["qrels", "run"].map((name) => join(folder, `${questions}.${name}`));
  let judged = "";
  for (let question = 0; question < questions; question++) {
    let lines = "";
    for (let rank = 1; rank <= depth; rank++) {
      const document = `D${Math.floor(random() * 1e6)}-${rank}`;
      lines += `q${question} Q0 ${document} ${rank} ${((depth - rank + random() / 2) / 10).toFixed(4)} bench\n`;
      if (rank === depth || random() < 1 / (rank + 1))
        judged += `q${question} 0 ${document} ${Math.floor(random() * 4)}\n`;
    }
    appendFileSync(run, lines);
  }
  writeFileSync(qrels, judged);
  return [qrels, run];
}

async function scoring(folder: string, questions: number, depth: number): Promise<Row[]> {
  const [qrels, run] = writeFiles(folder, questions, depth);
  const python = process.env.PARMS_BENCH_PYTHON;
  const args = [CLI, "eval", "score", qrels, run, "--json"];
  const seen = { peakMb: 0, ours: 0, theirs: "" };
  const times = await race(
    {
      cli: () => (seen.peakMb = peakMemory(args)),
      library: async () =>
        (seen.ours = evaluate(await readQrels(qrels), await readRun(run), ["map", "ndcg@10", "mrr"]).means.map),
      floor: () => runNode(["--input-type=module", "-e", SPLIT_LINES, run]),
      pytrec: () => {
        if (python) seen.theirs = execFileSync(python, ["-c", PYTREC, qrels, run], { encoding: "utf8" });
      },
    },
    questions * depth > 1e6 ? 1 : 3,
  );
  const shared = { feature: "eval score", input: `${questions} questions × ${depth} documents` };
  const floor = { beside: "splitting the lines with readline", besideMs: times.floor };
  const cli = { ...shared, via: "CLI", ms: times.cli, peakMb: seen.peakMb } as const;
  const remark = `MAP ${seen.ours.toFixed(6)} against ${Number(seen.theirs).toFixed(6)}`;
  return [
    { ...shared, via: "library", ms: times.library, ...floor },
    { ...cli, ...floor },
    ...(python ? [{ ...cli, beside: "pytrec_eval", besideMs: times.pytrec, remark }] : []),
  ];
}

async function batch(folder: string, count: number): Promise<Row> {
  const questions = await readQuestions(openParms().data.paths("thesis.questions")[0]);
  const path = join(folder, `${count}.jsonl`);
  const lines = Array.from({ length: count }, (_, id) =>
    JSON.stringify({ id, text: questions[id % questions.length].text }),
  );
  writeFileSync(path, lines.join("\n"));
  const ask = [CLI, "ask", questions[0].text];
  runNode(ask);
  const times = await race({ run: () => runNode([CLI, "run", path]), ask: () => runNode(ask) }, 3);
  const peakMb = peakMemory([CLI, "run", path]);
  return {
    feature: "run",
    via: "CLI",
    input: `${count} questions`,
    ms: times.run,
    peakMb,
    beside: "one parms ask",
    besideMs: times.ask,
  };
}

async function thesis(folder: string): Promise<Row> {
  let peakMb = 0;
  const { ms } = await race({ ms: () => (peakMb = peakMemory([CLI, "eval", "thesis", "--report", folder])) }, 1);
  const remark = readFileSync(join(folder, "standard-metrics.csv"), "utf8").includes("EPS")
    ? ""
    : "without packs: some experiments left out";
  return {
    feature: "eval thesis --report",
    via: "CLI",
    input: "100 questions",
    ms,
    peakMb,
    beside: "the budget",
    besideMs: 60_000,
    remark,
  };
}

export async function run({ full }: BenchOptions): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "parms-bench-eval-"));
  try {
    return [
      ...(await scoring(folder, 1000, 100)),
      ...(await scoring(folder, 10_000, 1000)),
      await batch(folder, 100),
      await batch(folder, full ? 50_000 : 2000),
      await thesis(folder),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
