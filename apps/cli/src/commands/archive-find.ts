import { type CitingOptions, readThreads } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../engine.ts";
import { wholeNumber } from "../options.ts";
import { counted, inert, print, printJson, styled, wrapped } from "../terminal/output.ts";

function citing(words: string[], flags: CitingOptions & { json?: boolean }): void {
  const result = openEngine().entriesCiting(words.join(" "), flags);
  if (flags.json) {
    printJson(result);
    return;
  }
  for (const { collection, id, title, question, excerpt, source } of result.entries) {
    const lines = [title ?? question, excerpt, source ?? ""].filter(Boolean).map((line) => wrapped(inert(line), 3));
    print(`${styled(["bold", "cyan"], inert(`${collection} ${id}`))}\n${lines.join("\n")}\n`);
  }
  print(inert(`${result.entries.length} shown of ${counted(result.total, "entry", "entries")} citing ${result.ref}.`));
}

async function label(file: string, flags: { lang?: string; json?: boolean }): Promise<void> {
  const parms = openEngine();
  for (const { id, question, candidates } of await readThreads(file)) {
    const labelled = await parms.labelAnswers(
      question,
      candidates.map(({ text }) => text),
      flags,
    );
    for (const [at, { id: answer }] of candidates.entries())
      print(
        flags.json
          ? JSON.stringify({ id, answer, ...labelled[at] })
          : `${inert(`${id}-${answer}`).replace(/\s/g, "_")}\t${labelled[at].label}`,
      );
  }
}

export function registerFinding(archive: Command): void {
  archive
    .command("citing <verse...>")
    .description("list the entries whose answers cite a verse")
    .option("--collection <name>", "one archive (default: all)")
    .option("-n, --top <n>", "how many entries (default: 20)", wholeNumber)
    .option("--offset <n>", "how many to pass over", wholeNumber)
    .option("--json", "print JSON")
    .action(citing);
  archive
    .command("label <file>")
    .description("label candidate answers direct, related or irrelevant, from a table of pairs or SemEval's XML")
    .option("--lang <code>", "their language (default: detected)")
    .option("--json", "print a line of JSON for each, with the chance of each label")
    .action(label);
}
