import type { Span, Translation, Verse, VerseSpans } from "@parms/engine";
import { coloured, inert, styled, wrapped } from "./output.ts";

/** Matched words are bold and answering words underlined. Without colour, `plainMark` stands around matched words. */
export function marked(
  text: string,
  matched: readonly Span[] = [],
  answering: readonly Span[] = [],
  plainMark = "",
): string {
  const cuts = [...new Set([0, text.length, ...[...matched, ...answering].flatMap(({ start, end }) => [start, end])])];
  cuts.sort((a, b) => a - b);
  const [isMatched, isAnswering] = [matched, answering].map((spans) => {
    const inside = new Uint8Array(text.length + 1);
    for (const { start, end } of spans) inside.fill(1, start, end);
    return inside;
  });
  const pieces = cuts.slice(1).map((end, before) => {
    const start = cuts[before];
    let piece = inert(text.slice(start, end));
    if (isMatched[start]) piece = coloured ? styled(["bold", "yellow"], piece) : plainMark + piece + plainMark;
    // Word by word, so that no underline runs into the margin of a wrapped line.
    return isAnswering[start] ? piece.replace(/\S+/g, (word) => styled("underline", word)) : piece;
  });
  return pieces.join("");
}

export function formatTranslation(
  { text, translator, kind }: Translation,
  matched?: Span[],
  answering?: Span[],
): string {
  const body = text ? marked(text, matched, answering, "*") : "(This edition lacks this verse.)";
  const credit = `— ${inert(translator)}${kind === "translation" ? "" : ` (${kind})`}`;
  return `${wrapped(body, 3)}\n${wrapped(styled("dim", credit), 3)}`;
}

/** A heading, the Arabic, and the translation with its translator. No character is ever added to the Arabic. */
export function formatVerse(
  verse: Verse & { highlights?: VerseSpans; spans?: VerseSpans },
  before = "",
  after = "",
): string {
  const { ref, suraName, arabic, translation, highlights, spans } = verse;
  const lines = [
    `${before}${styled(["bold", "cyan"], ref)}  ${suraName}${after && styled("dim", `  ${after}`)}`,
    wrapped(marked(arabic, highlights?.arabic, spans?.arabic), 3),
  ];
  if (translation) lines.push(formatTranslation(translation, highlights?.translation, spans?.translation));
  return lines.join("\n");
}
