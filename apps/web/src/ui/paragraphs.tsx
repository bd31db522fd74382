import type { VNode } from "preact";
import type { Span } from "../state/api.ts";
import { spansFrom } from "../verse/pieces.ts";
import { Marked } from "../verse/texts.tsx";

/** A long text, each of its lines in its own direction: English commentary quotes whole lines of Arabic. */
export function Paragraphs({ text, matches = [] }: { text: string; matches?: readonly Span[] }): VNode[] {
  return [...text.matchAll(/\S.*/g)].map(({ 0: line, index }) => (
    <p key={index} dir="auto">
      <Marked text={line} matches={spansFrom(index, matches)} />
    </p>
  ));
}
