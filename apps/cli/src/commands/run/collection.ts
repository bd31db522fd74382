import {
  type AskOptions,
  type CollectionOptions,
  type CollectionResult,
  type EntryAnswer,
  type Parms,
  ParmsError,
  SEARCHED_PARTS,
  type UnitAnswer,
  VECTOR_STREAMS,
} from "@parms/engine";
import { type Command, Option } from "commander";
import { formatExplanation } from "../../terminal/explanation.ts";
import { inert, styled, wrapped } from "../../terminal/output.ts";
import { marked } from "../../terminal/verse.ts";

export type RankingFlags = AskOptions & CollectionOptions & { collection?: string };

export function vectorsOption(): Option {
  return new Option(
    "--vectors <kind>",
    "in a collection, where meaning comes from (default: the encoder, if installed)",
  ).choices(VECTOR_STREAMS);
}

export function withCollectionOptions(command: Command): Command {
  return command
    .addOption(new Option("--by <part>", "in an archive, what to match (default: both)").choices(SEARCHED_PARTS))
    .addOption(vectorsOption());
}

/** The collection to search, or nothing for the Quran. A flag that would be ignored is refused. */
export function collectionOf(flags: RankingFlags & { passages?: string }): string | undefined {
  if (flags.collection === "") throw new ParmsError("invalid-input", "--collection needs a name.");
  const collection = flags.collection?.toLowerCase() === "quran" ? undefined : flags.collection;
  const stray = (collection ? (["preset", "passages"] as const) : (["by", "vectors"] as const)).find(
    (flag) => flags[flag],
  );
  if (stray)
    throw new ParmsError("invalid-input", `--${stray} ${collection ? "is for the Quran, not" : "needs"} --collection.`);
  return collection;
}

const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, "");

/** An id alone proves nothing, since files and archives both number their rows from 1. */
export function isOwnEntry(parms: Parms, name: string, { id, text }: { id: string; text: string }): boolean {
  try {
    const { question, title = "" } = parms.archives.get(name, id);
    return letters(text).includes(letters(question || title));
  } catch (error) {
    if (error instanceof ParmsError && ["not-found", "invalid-input"].includes(error.code)) return false;
    throw error;
  }
}

function entryLines({ title, question, answer, source, categories, citations, highlights }: EntryAnswer): string[] {
  const cited = [...new Set(citations.flatMap(({ refs }) => refs))];
  const remarks = { Cites: cited.join(", "), Category: categories.join("; "), Source: source };
  return [
    title ? styled("bold", inert(title)) : "",
    question && `${styled("bold", "Question:")} ${marked(question, highlights.question)}`,
    `${styled("bold", "Answer:")} ${marked(answer, highlights.answer)}`,
    ...Object.entries(remarks).map(([name, text]) => (text ? styled("dim", `${name}: ${inert(text)}`) : "")),
  ];
}

function unitLines({ texts }: UnitAnswer): string[] {
  if (texts.length === 0) return ["(This edition lacks it.)"];
  return texts.map(
    ({ text, title, highlights }) => `${marked(text, highlights)} ${styled("dim", `— ${inert(title)}`)}`,
  );
}

export function formatCollectionResult({ collection, answers, confident, streams }: CollectionResult): string {
  const blocks = answers.map((answer, before) => {
    const lines = (answer.kind === "entry" ? entryLines(answer) : unitLines(answer))
      .filter(Boolean)
      .map((line) => wrapped(line, 3));
    if (answer.explanation) lines.push(styled("dim", formatExplanation(answer.explanation)));
    return [`${before + 1}. ${styled(["bold", "cyan"], inert(answer.ref))}`, ...lines].join("\n");
  });
  if (!confident)
    blocks.unshift(
      `Nothing in ${collection} answers this well.${answers.length > 0 ? " These are only the nearest." : ""}`,
    );
  return [...blocks, styled("dim", wrapped(`Found in ${collection} through: ${streams.join(", ")}.`))].join("\n\n");
}
