import { changeChart, type Placed, successBitmap } from "../charts/grid.ts";
import { escapeMarkup } from "../charts/markup.ts";
import { barChart, lineChart } from "../charts/plot.ts";
import { htmlTable, type Table } from "../charts/table.ts";
import { breakdowns, recallByRank, trendByCutoff } from "./analysis.ts";
import type { Case, Report, ScoredSystem } from "./report.ts";
import { STYLE } from "./style.ts";

const MOST_CASES = 2000;
const TERMS_SHOWN = 12;

function tables(list: readonly Table[] = []): string {
  const note = (table: Table): string => (table.note ? `<p class="note">${escapeMarkup(table.note)}</p>` : "");
  return list.map((table) => `<div class="table">${htmlTable(table)}${note(table)}</div>`).join("\n");
}

function figures(list: readonly (readonly [svg: string, caption: string])[]): string {
  const items = list.map(
    ([svg, caption]) => `<figure>${svg}<figcaption>${escapeMarkup(caption)}</figcaption></figure>`,
  );
  return items.length > 0 ? `<div class="figures">${items.join("\n")}</div>` : "";
}

function placed({ evaluation }: ScoredSystem): Placed[] {
  return evaluation.questions.map((id, at) => ({ id, rank: evaluation.ranks[at][0] }));
}

function termList(terms: readonly string[]): string {
  const [first, rest] = [terms.slice(0, TERMS_SHOWN), terms.slice(TERMS_SHOWN)].map((part) =>
    escapeMarkup(part.join(", ")),
  );
  return rest ? `${first}<details><summary>${terms.length - TERMS_SHOWN} more</summary>${rest}</details>` : first;
}

function caseOf({ id, question, gold, results }: Case, { systems }: Report): string {
  const rows = results.map(({ terms, answers, found, retrieved }, at) => {
    const shown = answers.map((ref) =>
      found.some((each) => each.ref === ref) ? `<mark>${escapeMarkup(ref)}</mark>` : escapeMarkup(ref),
    );
    const position =
      found.length > 0 ? `${found.map(({ rank }) => rank).join(", ")} of ${retrieved}` : `none of ${retrieved}`;
    return `<tr><td>${escapeMarkup(systems[at].name)}</td><td>${position}</td><td>${shown.join(" &nbsp;")}</td><td dir="auto">${termList(terms)}</td></tr>`;
  });
  const about = [`Right: ${gold.join(", ") || "none"}`, question?.topic, question?.type].filter(Boolean).join(" · ");
  const termsTitle = systems.some(({ terms }) => terms) ? "Terms" : "";
  return `<article class="case"><h3><b>${escapeMarkup(id)}.</b> <bdi>${escapeMarkup(question?.text ?? "")}</bdi></h3>
<p class="note">${escapeMarkup(about)}</p>
<table><thead><tr><th>System</th><th>Right at</th><th>Answers</th><th>${termsTitle}</th></tr></thead><tbody>${rows.join("")}</tbody></table></article>`;
}

/** One HTML page that needs no other file and runs no script. */
export function reportPage(report: Report, cases: readonly Case[]): string {
  const { systems, cutoff } = report;
  const changes = report.changes ?? systems.slice(1).map((system) => [systems[0], system] as const);
  const cut =
    cases.length > MOST_CASES
      ? `<p class="note">The first ${MOST_CASES} of ${cases.length}; the workbook has them all.</p>`
      : "";
  const sections = Object.entries({
    Results: tables(report.tables),
    "By rank": figures([
      [lineChart(trendByCutoff(report)), "Share of questions with a right answer within each cut-off."],
      [barChart(recallByRank(report, cases)), "Share of all right answers that stands at each rank."],
    ]),
    Successes: figures(
      systems.map((system) => [
        successBitmap(placed(system), cutoff),
        `${system.name}: the rank of the first right answer.`,
      ]),
    ),
    Changes: figures(
      changes.map(([before, after]) => [
        changeChart(placed(before), placed(after), cutoff),
        `From ${before.name} to ${after.name}.`,
      ]),
    ),
    Breakdown: tables(breakdowns(report, cases)),
    "All tables": tables(report.appendix),
    Questions:
      cut +
      cases
        .slice(0, MOST_CASES)
        .map((each) => caseOf(each, report))
        .join("\n"),
  }).filter(([, content]) => content);
  const title = escapeMarkup(report.title);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head>
<body><header><h1>${title}</h1><p class="lead">${escapeMarkup(report.summary)}</p>
<nav>${sections.map(([name], at) => `<a href="#part-${at + 1}">${name}</a>`).join(" ")}</nav></header>
<main>${sections.map(([name, content], at) => `<section id="part-${at + 1}"><h2>${name}</h2>\n${content}</section>`).join("\n")}</main>
</body></html>
`;
}
