// Runs the benchmarks named on the command line, or all of them, and prints Markdown tables.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { BenchOptions, Row } from "./harness.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { full: { type: "boolean", default: false } },
});
const all = readdirSync(import.meta.dirname).flatMap((file) => /^(?!main|harness)([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}.`);
for (const name of positionals.length > 0 ? positionals : all) {
  const { run }: { run(options: BenchOptions): Promise<Row[]> } = await import(`./${name}.ts`);
  const rows = await run(values);
  console.log(
    `\n### ${name}\n\n| Feature | Through | Input | ms | Peak MB | Beside | Its ms | Its time ÷ ours | Remark |`,
  );
  console.log("|---|---|---|--:|--:|---|--:|--:|---|");
  for (const { feature, via, input, ms, peakMb, beside, besideMs, remark = "" } of rows) {
    const cells = [
      feature,
      via,
      input,
      figure(ms),
      peakMb?.toFixed(0) ?? "",
      beside,
      figure(besideMs),
      figure(besideMs / ms),
      remark,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
