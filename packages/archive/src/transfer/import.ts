import { statSync } from "node:fs";
import { basename } from "node:path";
import { messageOf, type OnProgress, ParmsError, quoted } from "@parms/common";
import { type Row, readTable, unguarded } from "@parms/tables";
import { type CleanOptions, cleanFields, toDraft, webAddress } from "../clean/draft.ts";
import type { Archive } from "../store/archive.ts";
import type { Draft } from "../store/entry.ts";
import { Intake } from "../store/intake.ts";
import { count, emptyTally, skip, type Tally, warn } from "../store/tally.ts";
import { write } from "../store/writer.ts";
import { COLUMN_NAMES, type Column } from "./columns.ts";

/** A transaction's worth: large enough to be quick, small enough that another writer soon has its turn. */
const BATCH = { rows: 5000, characters: 8_000_000 };

export interface ImportOptions extends CleanOptions {
  /** A field's column, by name or by number from 1, where its name is not recognised. */
  columns?: Partial<Record<Column, string | number>>;
  sheet?: string;
  /** Rows replace the entries that have their ids, corrected or not, and bring back removed ones. */
  overwrite?: boolean;
  onProgress?: OnProgress;
}

export interface ImportReport extends Tally {
  archive: string;
  /** The archive's size afterwards. */
  entries: number;
  ignoredColumns: string[];
}

type TableRow = Row<keyof typeof COLUMN_NAMES>;

function rowsOf(path: string, { columns = {}, sheet }: ImportOptions, tally: Tally): AsyncGenerator<TableRow> {
  const { source, ...mapping } = columns;
  return readTable(path, {
    columns: COLUMN_NAMES,
    required: [["question", "title"], "answer"],
    mapping: { ...mapping, url: source },
    sheet,
    onBadRow({ message }) {
      const [, line = "", reason = message] = /^(:\d+): (.*)/.exec(message.slice(path.length)) ?? [];
      skip(tally, path + line, reason);
    },
  });
}

function draftOf({ values }: TableRow, isDelimited: boolean, options: CleanOptions): Draft {
  const cell = (text: string): string | undefined => (isDelimited ? unguarded(text) : text) || undefined;
  const fields = {
    // Data tools write a column of whole numbers as 12.0.
    id: cell(isDelimited ? values.id.replace(/^(\d+)\.0$/, "$1") : values.id),
    title: cell(values.title),
    question: cell(values.question),
    answer: cell(values.answer),
    categories: cell(values.category)?.split("\n"),
    source: webAddress(values.url),
  };
  return toDraft(cleanFields(fields, options));
}

/** Stores a file's rows, a batch at a time. `open` is called at the first good row, so a bad file makes no archive. */
export async function importFile(
  open: () => Archive,
  path: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const tally = emptyTally();
  const intake = new Intake(basename(path), options.overwrite);
  const ignored = new Set<string>();
  const isDelimited = /\.[ct]sv$/i.test(path);
  let archive: Archive | undefined;
  let batch: { place: string; draft: Draft }[] = [];
  let [batchLength, bytesRead] = [0, 0];

  const store = (isLast: boolean): void => {
    if (batch.length > 0) archive ??= open();
    if (!archive) return;
    write(archive, (writer) => {
      for (const { place, draft } of batch) {
        const { outcome, id } = intake.take(writer, draft);
        count(tally, place, outcome);
        if (outcome !== "added" || !draft.id || id === draft.id) continue;
        warn(tally, place, `another entry has the id ${quoted(draft.id)}, so this one is ${quoted(id)}`);
      }
    });
    // Rows do not say where in the file they are, so the share that is done is estimated from their text.
    const total = statSync(path).size;
    const done = isLast ? total : Math.min(bytesRead, total * 0.99);
    if (total > BATCH.characters) options.onProgress?.({ task: `Importing ${basename(path)}`, done, total });
    [batch, batchLength] = [[], 0];
  };

  try {
    for await (const row of rowsOf(path, options, tally)) {
      const place = `${path}:${row.line}`;
      const { url, question, answer } = row.values;
      for (const name of row.others.keys()) if (ignored.size < 100) ignored.add(name);
      try {
        const draft = draftOf(row, isDelimited, options);
        if (url && !draft.source) warn(tally, place, `the source ${quoted(url)} is not a web address and is left out`);
        batch.push({ place, draft });
      } catch (error) {
        skip(tally, place, messageOf(error));
      }
      batchLength += question.length + answer.length;
      if (options.onProgress) bytesRead += Buffer.byteLength(answer) + Buffer.byteLength(question);
      if (batch.length >= BATCH.rows || batchLength >= BATCH.characters) store(false);
    }
    store(true);
  } catch (error) {
    if (!archive || !(error instanceof ParmsError)) throw error;
    const kept = "Earlier rows may be stored; importing them again does no harm";
    throw new ParmsError(error.code, `${error.message}. ${kept}`, { cause: error });
  }
  if (!archive) {
    const [first = { place: path, reason: "there are no rows" }] = tally.skips;
    throw new ParmsError("invalid-input", `${first.place}: ${first.reason}; nothing was imported`);
  }
  return { archive: archive.name, entries: archive.size(), ...tally, ignoredColumns: [...ignored] };
}
