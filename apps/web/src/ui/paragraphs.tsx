import type { VNode } from "preact";

/** A long text, each of its lines in its own direction: English commentary quotes whole lines of Arabic. */
export function Paragraphs({ text }: { text: string }): VNode[] {
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map((line, at) => (
      <p key={at} dir="auto">
        {line}
      </p>
    ));
}
