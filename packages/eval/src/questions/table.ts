import { type Cell, readTable, type TableOptions, unguarded } from "@parms/tables";
import { isRecord } from "../files.ts";
import { DETAILS, type Draft, type Question, splitGold, tidyReference } from "./question.ts";

const COLUMNS = {
  id: ["qid", "question id", "query id", "topic id", "no", "number", "num", "#", "رقم", "الرقم"],
  text: ["question", "query", "question text", "query text", "questions", "السؤال", "سؤال"],
  gold: [
    "verses",
    "verse",
    "references",
    "reference",
    "refs",
    "ref",
    "relevant",
    "correct answers",
    "answers",
    "answer",
  ],
  enabled: [],
  lang: ["language"],
  topic: ["category", "subject"],
  type: ["question type"],
  source: ["url"],
  dateTaken: [],
  questionDate: ["date"],
};
type Field = keyof typeof COLUMNS;

const MAX_QUESTIONS = 1_000_000;
const MAX_BYTES = 512 * 2 ** 20;

/** With no header: `text`, `id text`, `text gold` or `id text gold`. Any other order needs a header. */
function positional(rows: string[][]): Field[] | undefined {
  const words = (column: number): number =>
    rows.reduce((sum, cells) => sum + (cells[column]?.match(/\p{L}{2,}/gu)?.length ?? 0), 0);
  const width = Math.max(...rows.map((cells) => cells.length));
  // A second column of ids or topics, beside one of sentences, must not be taken for the questions.
  const elsewhere = [0, 2, 3].some((column) =>
    rows.every((cells) => /\p{L}{2} \p{L}+ \p{L}{2}/u.test(cells[column] ?? "")),
  );
  if (width > 2 && elsewhere && words(1) < 2 * rows.length) return undefined;
  return width === 1 || (width === 2 && words(0) > words(1)) ? ["text", "gold"] : ["id", "text", "gold"];
}

function labelsOf(raw: unknown, text: string): Pick<Question, "gold" | "grades"> {
  if (Array.isArray(raw)) return { gold: text.split("\n").map(tidyReference).filter(Boolean) };
  if (!isRecord(raw)) return { gold: splitGold(unguarded(text)) };
  const graded = Object.entries(raw).map(([id, grade]) => [tidyReference(id), Number(grade)] as const);
  const gold = graded.filter(([, grade]) => grade > 0).map(([id]) => id);
  return graded.length > 0 ? { gold, grades: Object.fromEntries(graded) } : { gold };
}

export async function readTableDrafts(
  path: string,
  hooks: Pick<TableOptions<Field>, "onBadRow" | "onNote">,
): Promise<Draft[]> {
  const drafts: Draft[] = [];
  const limits = { maxRows: MAX_QUESTIONS, maxBytes: MAX_BYTES };
  const rows = readTable(path, { columns: COLUMNS, required: ["text"], positional, ...limits, ...hooks });
  const plain = /\.(jsonl?|ndjson|xlsx)$/i.test(path) ? String : unguarded;
  for await (const { line, values, raw, others } of rows) {
    const { id, text, gold, enabled } = values;
    const draft: Draft = { id: plain(id), text: plain(text), ...labelsOf(raw.gold, gold), enabled, line };
    for (const detail of DETAILS) if (values[detail]) draft[detail] = plain(values[detail]);
    if (others.size > 0) draft.extra = Object.fromEntries([...others].map(([name, cell]) => [name, plain(cell)]));
    drafts.push(draft);
  }
  return drafts;
}

/** A header and a row for each question. Columns that no question uses are left out. */
export function questionRows(questions: readonly Question[]): Cell[][] {
  const details = DETAILS.filter((detail) => questions.some((question) => question[detail]));
  const extra = [...new Set(questions.flatMap((question) => Object.keys(question.extra ?? {})))];
  const flagged = questions.some(({ enabled }) => enabled === false);
  // A lone 2:10 would open as a time. With a semicolon after it, it stays text.
  const goldCell = (gold: string[]): string => gold.join("; ") + (/^\d+:\d+$/.test(gold.join()) ? ";" : "");
  return [
    ["id", "text", "gold", ...(flagged ? ["enabled"] : []), ...details, ...extra],
    ...questions.map((question) => [
      question.id,
      question.text,
      goldCell(question.gold),
      ...(flagged ? [String(question.enabled !== false)] : []),
      ...details.map((detail) => question[detail]),
      ...extra.map((name) => question.extra?.[name]),
    ]),
  ];
}
