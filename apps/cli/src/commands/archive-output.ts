import type { Draft, Tally } from "@parms/engine";
import { counted, inert, print, printJson, styled } from "../terminal/output.ts";

const PLACES_SHOWN = 3;
const REASONS_SHOWN = 10;

export function entryText({ id, title, question, answer, categories, source }: Draft): string {
  const fields = {
    Id: id,
    Title: title,
    Question: question,
    Answer: answer,
    Categories: categories.join("; "),
    Source: source,
  };
  return Object.entries(fields)
    .flatMap(([name, text]) => (text ? `${styled("bold", `${name}:`)} ${inert(text)}` : []))
    .join("\n");
}

/** One line for each kind of reason, with its first few places. */
function printProblems(heading: string, problems: Tally["skips"]): void {
  const kinds = new Map<string, Tally["skips"]>();
  for (const problem of problems) {
    const kind = problem.reason.replace(/["(,].*/, "");
    kinds.set(kind, [...(kinds.get(kind) ?? []), problem]);
  }
  for (const group of [...kinds.values()].slice(0, REASONS_SHOWN)) {
    for (const { place, reason } of group.slice(0, PLACES_SHOWN)) print(inert(`  ${heading} ${place}: ${reason}`));
    if (group.length > PLACES_SHOWN) print("    and more like these; --json lists them");
  }
}

export function printTally(report: Tally & { archive: string; entries: number }, json?: boolean): void {
  if (json) {
    printJson(report);
    return;
  }
  const { added, updated, unchanged, merged, skipped } = report;
  const counts = Object.entries({ added, updated, unchanged, "merged as duplicates": merged, skipped })
    .filter(([name, count]) => count > 0 || name === "added")
    .map(([name, count]) => `${count.toLocaleString("en")} ${name}`);
  print(`${report.archive}: ${counts.join(", ")}. It holds ${counted(report.entries, "entry", "entries")}.`);
  printProblems("Skipped", report.skips);
  printProblems("Note", report.warnings);
}
