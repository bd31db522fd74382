import type { CollectionOptions, CorpusReport } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../engine.ts";
import { counted, inert, note, print, printJson, table } from "../terminal/output.ts";
import { vectorsOption } from "./run/collection.ts";

type AddFlags = {
  id?: string;
  title?: string;
  lang?: string;
  replace?: boolean;
  trustNumbers?: boolean;
  json?: boolean;
};

const EXAMPLES = 5;
const PROBLEMS: Record<CorpusReport["problems"][number]["kind"], string> = {
  missing: "missing",
  unmatched: "in no other edition",
  empty: "with no text",
  repeated: "repeated with a different text, and left out",
  "no-reference": "with no reference, and left out",
  "unknown-reference": "not a verse of the Quran, and left out",
  misplaced: "that may hold another verse's text, and left out",
};

function printReport({ corpus, size, editions, problems, problemCounts }: CorpusReport): void {
  print(`${corpus}: ${counted(size, "reference")}.`);
  print(table(editions.map(({ id, language, size: own }) => [`  ${id}`, language, counted(own, "text")])));
  for (const [kind, count] of Object.entries(problemCounts)) {
    const own = problems.filter((problem) => problem.kind === kind);
    print(`${counted(count, "row")} ${PROBLEMS[own[0].kind]}:`);
    for (const { file, line, ref } of own.slice(0, EXAMPLES))
      print(inert(`  ${file}${line ? `:${line}` : ""}: ${ref.slice(0, 80)}`));
    if (count > EXAMPLES) print("  and more; --json lists them");
  }
}

function listCollections({ json }: { json?: boolean }): void {
  const collections = openEngine().collections();
  const rows = collections.map(({ name, kind, language, size, editions = [] }) => [
    name,
    kind,
    language,
    size.toLocaleString("en"),
    editions.map(({ id }) => id).join(" "),
  ]);
  if (json) printJson(collections);
  else if (rows.length > 0) print(table([["Name", "Kind", "Language", "Size", "Editions"], ...rows]));
  else note('There are no collections. Make one with "parms corpus add" or "parms archive import".');
}

export function register(program: Command): void {
  const corpus = program.command("corpus").description("add your own parallel texts, or translations of the Quran");
  corpus
    .command("add <name> <files...>")
    .description('add one edition from each TSV, CSV, JSON Lines or Tanzil file; the name "quran" adds to the Quran')
    .option("--id <id>", "the edition's id (default: the file's name)")
    .option("--title <name>", "the translator's name, shown with the text")
    .option("--lang <code>", "the files' language (default: detected)")
    .option("--replace", "replace a different edition that has the same id")
    .option("--trust-numbers", "for the Quran, keep verses that seem to be under a neighbour's number")
    .option("--json", "print the report as JSON")
    .action(async (name: string, files: string[], flags: AddFlags) => {
      const report = await openEngine().corpora.add(name, files, flags);
      (flags.json ? printJson : printReport)(report);
    });
  corpus
    .command("remove <name> [edition]")
    .description("remove one edition, or the whole corpus")
    .action((name: string, edition?: string) => {
      openEngine().corpora.remove(name, edition);
      print(`Removed ${inert(edition ?? name)}`);
    });
  const collections = program.command("collections").description("list or index your archives and corpora");
  collections
    .command("list", { isDefault: true })
    .description("list them")
    .option("--json", "print JSON")
    .action(listCollections);
  collections
    .command("index <name>")
    .description("build now what the first question would")
    .addOption(vectorsOption())
    .action(async (name: string, flags: Pick<CollectionOptions, "vectors">) => {
      await openEngine().indexCollection(name, flags);
      print(`Indexed ${inert(name)}`);
    });
}
