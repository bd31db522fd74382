import type { ComponentChildren, VNode } from "preact";
import type { Span, Translation, Verse } from "../state/api.ts";
import { inLanguage, useText } from "../text/index.ts";
import { type Piece, piecesOf, spansFrom } from "./pieces.ts";

export interface Marks {
  /** The words that matched. */
  matches?: readonly Span[];
  /** The words that answer. */
  answers?: readonly Span[];
}

export function Marked({ text, matches = [], answers = [] }: Marks & { text: string }): ComponentChildren {
  const withMatches = (outer: Piece): ComponentChildren => {
    const inside = spansFrom(outer.start, matches);
    return piecesOf(outer.text, inside).map((piece) => (piece.marked ? <mark>{piece.text}</mark> : piece.text));
  };
  return piecesOf(text, answers).map((piece) =>
    piece.marked ? <mark class="answering">{withMatches(piece)}</mark> : withMatches(piece),
  );
}

/** The mushaf's font draws Arabic digits as a verse's ornament. The style sheet adds them, so the text stays as it is. */
export function ornamentOf({ aya }: Verse): string {
  return aya.toLocaleString("ar-u-nu-arab");
}

export function Mushaf({ verse, ...marks }: Marks & { verse: Verse }): VNode {
  return (
    <p class="mushaf" lang="ar" dir="rtl" translate={false} data-aya={ornamentOf(verse)}>
      <Marked text={verse.arabic} {...marks} />
    </p>
  );
}

/** Some words of the mushaf, within other text. */
export function Quoted({ children }: { children: ComponentChildren }): VNode {
  return (
    <bdi class="quoted" lang="ar" dir="rtl" translate={false}>
      {children}
    </bdi>
  );
}

export function Translated({ translation, ...marks }: Marks & { translation: Translation }): VNode {
  const { verse } = useText();
  const { text, kind, translator, language } = translation;
  return (
    <figure class={`translated ${kind}`} dir={inLanguage(language).dir}>
      {text ? (
        <p lang={language} translate={false}>
          <Marked text={text} {...marks} />
        </p>
      ) : (
        <p class="lacking">
          <bdi>{verse.lacks}</bdi>
        </p>
      )}
      <figcaption>
        {kind === "commentary" && <b>{verse.kinds.commentary} · </b>}
        <bdi>{translator}</bdi>
      </figcaption>
    </figure>
  );
}
