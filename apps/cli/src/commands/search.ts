import { SEARCH_ORDERS, type SearchOptions, type SearchResult } from "@parms/engine";
import { type Command, Option } from "commander";
import { openEngine } from "../engine.ts";
import { wholeNumber } from "../options.ts";
import { counted, inert, note, print, printJson, styled, wrapped } from "../terminal/output.ts";
import { formatVerse } from "../terminal/verse.ts";

type Flags = SearchOptions & { json?: boolean; count?: boolean };

const SYNTAX = `
Queries:
  mercy patience              verses with both words
  '"in the name"'             a phrase, or a word with none of its relatives
  Noah OR Lot NOT ship        alternatives and exclusions; brackets group them
  merc*  m?n  mercey~         wildcards and near spellings
  2:255  Al-Baqarah 1-5       references
  sura:71  juz:30  meccan     filters; also page: and medinan
  edition:all                 every translation, a language (edition:de) or one id
  root:ملك pos:verb           roots, lemma: and parts of speech (needs: parms data pull qac)
  sound:"qul huwallahu ahad"  the Arabic by its sound`;

function tally(verses: number, occurrences: number): string {
  return counted(verses, "verse") + (occurrences > 0 ? `, ${counted(occurrences, "occurrence")}` : "");
}

function summaryOf({ total, occurrences, counts }: SearchResult): string {
  if (total === 0) return "No verse matches.";
  const kinds = Object.entries(counts).map(([kind, each]) => `\n  ${kind}: ${tally(each.verses, each.occurrences)}`);
  return `${tally(total, occurrences)}.${kinds.length > 1 ? kinds.join("") : ""}`;
}

function formatResult(result: SearchResult, countOnly?: boolean): string {
  const { hits, offset, total, suggestions } = result;
  const guess = suggestions.length > 0 ? `\nDid you mean: ${suggestions.join("; ")}?` : "";
  const summary = wrapped(inert(summaryOf(result) + guess));
  if (countOnly) return summary;
  const blocks = hits.map((hit, before) =>
    formatVerse(hit, `${offset + before + 1}. `, `${hit.match}, page ${hit.page}`),
  );
  const shown = offset + hits.length;
  const more = shown < total ? [styled("dim", `${total - shown} more: add --offset ${shown}, or raise --top.`)] : [];
  return [summary, ...blocks, ...more].join("\n\n");
}

export function register(program: Command): void {
  program
    .command("search")
    .description("find every verse that has some words, a sound, a root or a reference")
    .argument("<query...>", "what to look for")
    .option("-n, --top <n>", "how many hits (default: 20)", wholeNumber)
    .option("--offset <n>", "how many hits to skip", wholeNumber)
    .addOption(new Option("--order <order>", "the order of the hits (default: relevance)").choices(SEARCH_ORDERS))
    .option("--edition <id>", "the translation to show and to search")
    .option("--count", "print only how many verses and occurrences there are")
    .option("--json", "print JSON")
    .addHelpText("after", SYNTAX)
    // A query may exclude a word with a dash, so only a double dash is sure to start an option.
    .allowUnknownOption()
    .action((words: string[], flags: Flags, command: Command) => {
      const unknown = words.find((word) => /^--[a-z][a-z-]*(?:=|$)/.test(word));
      if (unknown) command.error(`error: unknown option '${inert(unknown)}'`);
      // The shell has taken the quotes off sound:"qul huwa" and sura:"Al Imran".
      const query = words.length > 1 ? words.map((word) => word.replace(/^(\w+:)([^":]*\s[^":]*)$/, '$1"$2"')) : words;
      const result = openEngine().search(query.join(" "), flags);
      if (flags.json) return printJson(flags.count ? { ...result, hits: [] } : result);
      for (const remark of result.notes) note(remark);
      print(formatResult(result, flags.count));
    });
}
