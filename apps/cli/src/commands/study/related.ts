import type { RelatedResult, RelatedVerse } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../../engine.ts";
import { note, styled, wrapped } from "../../terminal/output.ts";
import { formatVerse } from "../../terminal/verse.ts";
import { output, type PageFlags, withPaging } from "./paging.ts";

function reason({ degree, similarity }: RelatedVerse): string {
  const linked = degree ? `${degree === 2 ? "strongly related" : "related"} in QurSim, ` : "";
  return `${linked}similarity ${similarity.toFixed(2)}`;
}

function formatRelated({ verse, related, streams }: RelatedResult, offset = 0): string {
  const blocks = related.map((other, before) => formatVerse(other, `${offset + before + 1}. `, reason(other)));
  const footer = styled("dim", wrapped(`Found through: ${streams.join(", ")}.`));
  return [formatVerse(verse, "Related to "), ...blocks, footer].join("\n\n");
}

function related(words: string[], flags: PageFlags): void {
  const result = openEngine().related(words.join(" "), flags);
  if (!result.streams.includes("qursim"))
    note("For the links in Ibn Kathir's commentary too, run: parms data pull qursim");
  output(flags, result, () => formatRelated(result, flags.offset));
}

export function registerRelated(program: Command): void {
  withPaging(program.command("related"), "verses", 10)
    .description("find the verses that are related to one")
    .argument("<ref...>", 'a verse, such as 2:255 or "Ayat al-Kursi"')
    .action(related);
}
