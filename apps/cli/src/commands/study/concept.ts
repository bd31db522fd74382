import type { ConceptResult, ConceptSummary, ConcordanceLine } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../../engine.ts";
import { counted, inert, styled, table, wrapped } from "../../terminal/output.ts";
import { formatTranslation, marked } from "../../terminal/verse.ts";
import { formatAntecedent } from "./layers.ts";
import { alsoFitting, type Listing, output, type PageFlags, pageFooter, pageOf, withPaging } from "./paging.ts";

const USUAL = 20;
const CREDIT = "From QurAna, by Abdul-Baquee M. Sharaf (TextMiningTheQuran.com).";

function formatLine(line: ConcordanceLine, next: ConcordanceLine | undefined): string {
  const { before, word, after, verse } = line;
  const span = { start: before.length, end: before.length + word.text.length };
  const lines = [
    `${styled(["bold", "cyan"], verse.ref)}  ${word.text}  ${styled("dim", formatAntecedent(line))}`.trimEnd(),
    wrapped(marked(before + word.text + after, [span]), 3),
  ];
  // A verse's translation follows the last of its lines.
  if (verse.translation && next?.verse.ref !== verse.ref) lines.push(`${formatTranslation(verse.translation)}\n`);
  return lines.join("\n");
}

function formatConcept({ concept, others, lines, offset, total }: ConceptResult): string {
  const { id, english, arabic, pronouns, verses } = concept;
  const size = `concept ${id}: ${counted(pronouns, "pronoun")} in ${counted(verses, "verse")}`;
  return [
    `${styled("bold", inert(english))}  ${inert(arabic)}  ${styled("dim", size)}\n`,
    ...lines.map((line, at) => formatLine(line, lines[at + 1])),
    pageFooter(offset, lines.length, total, "line"),
    ...alsoFitting(others.map((other) => `${other.english || other.arabic} (${other.id})`)),
    styled("dim", CREDIT),
  ].join("\n");
}

function formatList({ items, offset, total }: Listing<ConceptSummary>): string {
  const rows = items.map(({ id, pronouns, verses, english, arabic }) =>
    [id, pronouns, verses, `${english}  ${arabic}`].map(String),
  );
  return `${table([["id", "pronouns", "verses", "concept"], ...rows])}\n${pageFooter(offset, items.length, total, "concept")}`;
}

function concept(words: string[], flags: PageFlags & { list?: boolean }): void {
  const [engine, name] = [openEngine(), words.join(" ")];
  if (name && !flags.list) output(flags, engine.concept(name, flags), formatConcept);
  else output(flags, pageOf(engine.concepts(name), flags, USUAL), formatList);
}

export function registerConcept(program: Command): void {
  withPaging(program.command("concept"), "lines", USUAL)
    .description("show every pronoun that means a concept, or list the concepts")
    .argument("[name...]", "a name in English or Arabic, or an id")
    .option("--list", "list the concepts that the name fits")
    .action(concept);
}
