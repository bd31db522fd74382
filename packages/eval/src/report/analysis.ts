import type { Plot } from "../charts/plot.ts";
import type { Table } from "../charts/table.ts";
import { ratio, sum } from "../metrics/outcome.ts";
import type { Comparison } from "../significance/compare.ts";
import type { Case, Report } from "./report.ts";

function byRank(
  report: Report,
  xTitle: string,
  yTitle: string,
  value: (ranks: number[][], rank: number) => number,
): Plot {
  const steps = Array.from({ length: report.cutoff }, (_, before) => before + 1);
  const series = report.systems.map(({ name, evaluation }) => ({
    name,
    values: steps.map((rank) => value(evaluation.ranks, rank)),
  }));
  return { xTitle, yTitle, steps: steps.map(String), series };
}

export function trendByCutoff(report: Report): Plot {
  return byRank(report, "Cut-off", "Success", (ranks, cutoff) =>
    ratio(ranks.filter(([first]) => first <= cutoff).length, ranks.length),
  );
}

/** The share of all right answers that stands at each rank. */
export function recallByRank(report: Report, cases: readonly Case[]): Plot {
  const answers = sum(cases.map(({ gold }) => gold.length));
  return byRank(report, "Rank", "Recall", (ranks, rank) =>
    ratio(ranks.filter((found) => found.includes(rank)).length, answers),
  );
}

export function plotTable({ xTitle, yTitle, steps, series }: Plot): Table {
  return {
    title: `${yTitle} by ${xTitle.toLowerCase()}`,
    columns: [xTitle, ...series.map(({ name }) => name)].map((title) => ({ title })),
    rows: steps.map((step, at) => [step, ...series.map(({ values }) => values[at])]),
  };
}

/** Success by topic and by type of question. A topic such as `Rituals:Prayer` counts under its first part. */
export function breakdowns({ systems, cutoff }: Report, cases: readonly Case[]): Table[] {
  return (["topic", "type"] as const).flatMap((field) => {
    if (!cases.some(({ question }) => question?.[field])) return [];
    const groups = new Map<string, { name: string; members: Case[] }>();
    for (const each of cases) {
      const name = each.question?.[field]?.split(":")[0].trim() || "(none)";
      const group = groups.get(name.toLowerCase()) ?? { name, members: [] };
      group.members.push(each);
      groups.set(name.toLowerCase(), group);
    }
    const success = (members: Case[], at: number): number =>
      members.filter(({ results }) => results[at].found[0]?.rank <= cutoff).length / members.length;
    return {
      title: `Success at ${cutoff} by ${field === "type" ? "question type" : field}`,
      columns: [
        { title: field === "type" ? "Type" : "Topic" },
        { title: "Questions", decimals: 0 },
        ...systems.map(({ name }) => ({ title: name, decimals: 2 })),
      ],
      rows: [...groups.values()]
        .sort((a, b) => b.members.length - a.members.length)
        .map(({ name, members }) => [name, members.length, ...systems.map((_, at) => success(members, at))]),
    };
  });
}

export function comparisonTable(comparisons: readonly Comparison[]): Table {
  const counts = ["Wins", "Ties", "Losses"].map((title) => ({ title, decimals: 0 }));
  const words = ["Metric", "System", "Against", "Difference", "95% from", "to"].map((title) => ({ title }));
  return {
    title: "Paired comparisons",
    note: "Two-sided randomisation tests with Holm's correction within each metric; * marks a corrected p below 0.05. Intervals are by bootstrap.",
    columns: [...words, { title: "p", decimals: 4 }, { title: "Holm p", decimals: 4 }, { title: "" }, ...counts],
    rows: comparisons.map(({ metric, system, baseline, difference, interval, p, adjustedP, wins, ties, losses }) => [
      ...[metric, system, baseline, difference, ...interval],
      ...[p, adjustedP, adjustedP < 0.05 ? "*" : "", wins, ties, losses],
    ]),
  };
}
