import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Entry, EXPORT_FORMATS, type ExportFormat, type Fields, ParmsError } from "@parms/engine";
import { readFailure } from "@parms/tables";
import { type Command, InvalidArgumentError, Option } from "commander";
import { openEngine } from "../engine.ts";
import { inert, note, print, printJson } from "../terminal/output.ts";
import { registerCrawl } from "./archive-crawl.ts";
import { registerFinding } from "./archive-find.ts";
import { entryText, printTally } from "./archive-output.ts";

const FIELDS = ["id", "title", "question", "answer", "category", "source"];

type Columns = Record<string, string>;
type Shared = { plain?: boolean; json?: boolean };
type ImportFlags = Shared & { map?: Columns; sheet?: string; overwrite?: boolean };
type EntryFlags = Shared & Omit<Fields, "categories"> & { category?: string[]; answerFile?: string };

function mapping(text: string, earlier: Columns = {}): Columns {
  const pairs = text.split(/,(?=\s*\w+=)/).map((pair) => {
    const [, field = "", column] = /^\s*(\w+)=(.+)$/.exec(pair) ?? [];
    if (FIELDS.includes(field)) return [field, column];
    throw new InvalidArgumentError(`Write FIELD=COLUMN, where FIELD is one of ${FIELDS.join(", ")}.`);
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

async function importFile(name: string, file: string, { map, json, ...options }: ImportFlags): Promise<void> {
  const report = await openEngine().archives.import(name, file, { ...options, columns: map });
  printTally(report, json);
  const ignored = report.ignoredColumns.slice(0, 10).join(", ");
  if (ignored && !json) note(`Columns left out: ${ignored}. To use one: --map FIELD=COLUMN`);
}

function readAnswer(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path === "-" ? 0 : path));
  } catch (error) {
    throw readFailure(path, error);
  }
}

function fieldsOf({ id, title, question, answer, answerFile, category, source }: EntryFlags): Fields {
  return { id, title, question, answer: answerFile ? readAnswer(answerFile) : answer, categories: category, source };
}

function confirm(verb: string, entries: Entry | Entry[], { json }: Shared): void {
  if (json) printJson(entries);
  else for (const { id } of [entries].flat()) print(`${verb} ${inert(id)}`);
}

async function exportTo(
  name: string,
  file: string | undefined,
  flags: { format?: ExportFormat; force?: boolean },
): Promise<void> {
  const { archives } = openEngine();
  if (file && file !== "-") return archives.export(name, file, flags);
  const { isTTY } = process.stdout;
  if (flags.format === "xlsx" && isTTY) throw new ParmsError("invalid-input", "Name a file for the workbook");
  for await (const piece of archives.exportPieces(name, flags.format ?? "jsonl")) {
    if (!process.stdout.write(isTTY ? inert(String(piece)) : piece)) await once(process.stdout, "drain");
  }
}

function withFields(command: Command): Command {
  return command
    .option("--question <text>", "the question")
    .option("--answer <text>", "the answer")
    .addOption(new Option("--answer-file <path>", 'the answer, from a file or "-"').conflicts("answer"))
    .option("--title <text>", "the title")
    .option("--category <name>", "a category; repeat it for more", (name, names: string[] = []) => [...names, name])
    .option("--source <url>", "where it was published")
    .option("--plain", "take the text as it is, tags and all")
    .option("--json", "print the entry as JSON");
}

export function register(program: Command): void {
  const archive = program.command("archive").description("import, edit and export archives of answered questions");
  archive
    .command("import <name> <file>")
    .description("read JSON Lines, JSON, CSV, TSV or xlsx into an archive")
    .option("--map <field=column>", `a column, by name or number, for one of: ${FIELDS.join(", ")}`, mapping)
    .option("--sheet <name>", "the workbook's sheet")
    .option("--overwrite", "let rows replace the entries that have their ids")
    .option("--plain", "take the text as it is, tags and all")
    .option("--json", "print the report as JSON")
    .action(importFile);
  withFields(archive.command("add <name>").description("add an entry").option("--id <id>", "its id")).action(
    (name: string, flags: EntryFlags) =>
      confirm("Added", openEngine().archives.add(name, fieldsOf(flags), flags), flags),
  );
  withFields(archive.command("correct <name> <id>").description("change an entry's fields")).action(
    (name: string, id: string, flags: EntryFlags) =>
      confirm("Corrected", openEngine().archives.correct(name, id, fieldsOf(flags), flags), flags),
  );
  archive
    .command("remove <name> <ids...>")
    .description("remove entries")
    .option("--json", "print them as JSON")
    .action((name: string, ids: string[], flags: Shared) =>
      confirm("Removed", openEngine().archives.remove(name, ids), flags),
    );
  archive
    .command("get <name> <id>")
    .alias("show")
    .description("show an entry")
    .option("--json", "print JSON")
    .action((name: string, id: string, { json }: Shared) => {
      const entry = openEngine().archives.get(name, id);
      if (json) printJson(entry);
      else print(entryText(entry));
    });
  archive
    .command("export <name> [file]")
    .description("write every entry to a file, or to standard output")
    .addOption(new Option("--format <format>", "default: the file's extension, or jsonl").choices(EXPORT_FORMATS))
    .option("--force", "replace the file if it exists")
    .action(exportTo);
  registerFinding(archive);
  registerCrawl(program);
}
