import { join } from "node:path";
import { messageOf, ParmsError, writeAtomically } from "@parms/common";
import { formatWorkbook, type Sheet } from "@parms/tables";
import { breakdowns, plotTable, recallByRank, trendByCutoff } from "./analysis.ts";
import { formatTables, gridOf } from "./formats.ts";
import { reportPage } from "./page.ts";
import { type Case, casesOf, type Report } from "./report.ts";
import { type VocabularyEntry, vocabularyDumps } from "./vocabulary.ts";

/** The most that a spreadsheet takes in a cell. */
const CELL_LENGTH = 32_767;

function questionSheets({ systems, cutoff }: Report, cases: readonly Case[]): Sheet[] {
  const list = (items: readonly (string | number)[]): string => items.join(", ").slice(0, CELL_LENGTH);
  const names = systems.map(({ name }) => `First right: ${name}`);
  const overview = cases.map(({ id, question, gold, results }) => [
    ...[id, question?.text.slice(0, CELL_LENGTH), question?.topic, question?.type, list(gold)],
    ...results.map(({ found }) => found[0]?.rank),
  ]);
  const answerTitles = Array.from({ length: cutoff }, (_, before) => `Answer ${before + 1}`);
  const details = systems.map(({ name }, at) => {
    const rows = cases.map(({ id, gold, results }) => {
      const { found, retrieved, terms, answers } = results[at];
      const ranks = found.map(({ rank }) => rank);
      return [id, Number(ranks[0] <= cutoff), list(gold), list(ranks), retrieved, list(terms), ...answers];
    });
    return {
      name: `Answers, ${name}`,
      rows: [["Id", "Success", "Right answers", "Right at", "Retrieved", "Terms", ...answerTitles], ...rows],
    };
  });
  return [
    { name: "Questions", rows: [["Id", "Question", "Topic", "Type", "Right answers", ...names], ...overview] },
    ...details,
  ];
}

/** Writes the page, the workbook, the tables in every format and any control vocabulary. Returns the page's path. */
export async function writeReport(
  folder: string,
  report: Report,
  vocabulary?: Iterable<VocabularyEntry>,
): Promise<string> {
  const cases = casesOf(report);
  const plots = [trendByCutoff(report), recallByRank(report, cases)].map(plotTable);
  const tables = [...report.tables, ...plots, ...breakdowns(report, cases), ...(report.appendix ?? [])];
  const sheets = tables.map((table) => ({ name: table.title, rows: gridOf(table) }));
  const files: Record<string, string | Uint8Array> = {
    "index.html": reportPage(report, cases),
    "report.xlsx": await formatWorkbook([...sheets, ...questionSheets(report, cases)]),
    "tables.md": formatTables(tables, "markdown"),
    "tables.tex": formatTables(tables, "latex"),
    ...(vocabulary && vocabularyDumps(vocabulary)),
  };
  for (const table of tables) {
    const name = table.title
      .toLowerCase()
      .replaceAll("'s", "")
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 60);
    files[`${name}.csv`] = `\ufeff${formatTables([table], "csv")}`;
  }
  try {
    for (const [name, content] of Object.entries(files)) writeAtomically(join(folder, name), content);
  } catch (cause) {
    throw new ParmsError("invalid-input", `The report cannot be written to ${folder}: ${messageOf(cause)}`, { cause });
  }
  return join(folder, "index.html");
}
