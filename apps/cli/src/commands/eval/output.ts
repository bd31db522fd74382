import {
  DEFAULT_METRICS,
  formatTables,
  parseMetric,
  TABLE_FORMATS,
  type TableFormat,
  type TaskScores,
} from "@parms/eval";
import type { Table } from "@parms/eval/charts";
import { type Command, Option } from "commander";
import { inert, note, printJson } from "../../terminal/output.ts";

export interface OutputFlags {
  json?: boolean;
  format: TableFormat;
  report?: string;
}

export function withOutputOptions(command: Command): Command {
  return command
    .option("--json", "print JSON")
    .addOption(new Option("--format <format>", "how to print tables").choices(TABLE_FORMATS).default("text"))
    .option("--report <dir>", "also write an HTML page, a workbook and every table to this folder");
}

/** `--metrics`, which may be repeated. */
export function metricsOption(usual: readonly string[] = DEFAULT_METRICS): Option {
  const parse = (list: string, earlier: string[] = []): string[] => [
    ...new Set([...earlier, ...list.split(",").map((name) => parseMetric(name).name)]),
  ];
  return new Option("-m, --metrics <names>", `separated by commas (default: ${usual.join(", ")})`).argParser(parse);
}

export function show(flags: OutputFlags, tables: readonly Table[], json: unknown): void {
  if (flags.json) printJson(json);
  else process.stdout.write(inert(formatTables(tables, flags.format)));
}

/** Ids that fail to match lower a score without any error, so they are always mentioned. */
export function noteCoverage(
  name: string,
  { questions, missing, unjudged, ranks }: TaskScores & { ranks?: number[][] },
): void {
  if (ranks?.every((found) => found.length === 0))
    note(`${name}: none of its documents is judged relevant; check that both files spell ids alike.`);
  const some = (ids: string[]): string => ids.slice(0, 3).join(", ") + (ids.length > 3 ? ", …" : "");
  if (missing.length > 0)
    note(
      `${name}: nothing for ${missing.length} of ${questions.length} judged questions, which score 0 (${some(missing)}).`,
    );
  if (unjudged.length > 0)
    note(`${name}: no judgments for ${unjudged.length} of its questions, which are left out (${some(unjudged)}).`);
}
