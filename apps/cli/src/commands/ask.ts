import type { AskResult } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../engine.ts";
import { withRankingOptions } from "../options.ts";
import { formatExplanation } from "../terminal/explanation.ts";
import { inert, print, printJson, styled, wrapped } from "../terminal/output.ts";
import { formatVerse } from "../terminal/verse.ts";
import { collectionOf, formatCollectionResult, type RankingFlags, withCollectionOptions } from "./run/collection.ts";

type Flags = RankingFlags & { json?: boolean };

function formatResult({ answers, confident, corrections, streams, terms }: AskResult, explain?: boolean): string {
  const remarks = corrections.map(({ typed, read }) => `Read "${typed}" as "${read}".`);
  if (answers.length === 0) remarks.push("Nothing answers this well: no verse shares a telling word with it.");
  else if (!confident) remarks.push("Nothing answers this well. These are only the nearest verses.");
  if (explain) remarks.push(`Terms: ${terms.map(({ term, weight }) => `${term} ${weight.toFixed(2)}`).join(", ")}`);
  const blocks = answers.map((answer, before) => {
    const verse = formatVerse(answer, `${before + 1}. `);
    return answer.explanation ? `${verse}\n${styled("dim", formatExplanation(answer.explanation))}` : verse;
  });
  const footer = styled("dim", wrapped(`Found through: ${streams.join(", ")}.`));
  return [...remarks.map((remark) => wrapped(inert(remark))), ...blocks, footer].join("\n\n");
}

export function register(program: Command): void {
  withCollectionOptions(withRankingOptions(program.command("ask")))
    .description("find the verses that answer a question")
    .argument("<question...>", "the question in your own words, or - to read it from standard input")
    .option("--json", "print JSON")
    .option("--explain", "show each term, where it came from and what it added")
    .action(async (words: string[], flags: Flags) => {
      const question =
        words.join(" ") === "-" ? await (await import("node:stream/consumers")).text(process.stdin) : words.join(" ");
      const [parms, collection] = [openEngine(), collectionOf(flags)];
      const result = await (collection ? parms.askCollection(collection, question, flags) : parms.ask(question, flags));
      if (flags.json) printJson(result);
      else print("collection" in result ? formatCollectionResult(result) : formatResult(result, flags.explain));
    });
}
