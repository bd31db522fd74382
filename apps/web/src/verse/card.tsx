import type { ComponentChildren, VNode } from "preact";
import { saved, toggleSaved } from "../saved/list.ts";
import type { Verse, VerseSpans } from "../state/api.ts";
import { DEFAULT_EDITION, useEdition } from "../state/preferences.ts";
import { href, type Query } from "../state/query.ts";
import { useStore } from "../state/store.ts";
import { type Text, useText } from "../text/index.ts";
import { IconButton } from "../ui/icon.tsx";
import { placeName } from "./citation.ts";
import { copyVerses } from "./copy.ts";
import { Mushaf, Translated } from "./texts.tsx";

export type StudyTab = keyof Text["study"]["tabs"];

export function verseHref(refs: string, query?: Query): string {
  return href(`/verse/${refs}`, query);
}

/** A verse's page, in the translation that the reader has before them. */
export function studyHref({ ref, translation }: Verse, tab?: StudyTab): string {
  const t = translation?.edition === DEFAULT_EDITION ? undefined : translation?.edition;
  return verseHref(ref, { tab, t });
}

/** Links to verses by their references. */
export function References({ refs }: { refs: readonly string[] }): VNode {
  return (
    <span class="references">
      {refs.map((ref) => (
        <a key={ref} href={verseHref(ref)} dir="ltr">
          {ref}
        </a>
      ))}
    </span>
  );
}

export function asShown<V extends Verse>(verse: V, translated: boolean): V {
  return translated ? verse : { ...verse, translation: undefined };
}

interface CardProps {
  verse: Verse & { highlights?: VerseSpans; spans?: VerseSpans };
  /** A row in a run of verses has no frame. */
  look?: "card" | "row" | "row current" | "row lone";
  /** Overrides the reader's choice of whether to show the translation. */
  translated?: boolean;
  tag?: string;
  /** In place of the bookmark. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function VerseCard({ verse: given, look = "card", translated, tag, actions, children }: CardProps): VNode {
  const text = useText();
  const choice = useEdition();
  const verse = asShown(given, translated ?? choice.translated);
  const { ref, highlights, spans, translation } = verse;
  const isSaved = useStore(saved, ({ items }) => items.some((item) => item.ref === ref));
  const place = placeName(verse, text);
  return (
    <article class={`verse ${look}`} data-ref={ref} aria-label={place}>
      <div class="verse-head">
        <h2>
          <a href={studyHref(verse)}>{look === "card" ? place : ref}</a>
        </h2>
        {look === "card" && <span class="place">{text.verse.place(verse.juz, verse.page)}</span>}
        {tag && <span class="tag">{tag}</span>}
        <span class="actions">
          <IconButton icon="copy" label={`${text.verse.copy} ${ref}`} onClick={() => copyVerses([verse], text)} />
          {actions ?? (
            <IconButton
              icon="bookmark"
              label={`${text.verse.save} ${ref}`}
              pressed={isSaved}
              onClick={() => toggleSaved(ref, text)}
            />
          )}
        </span>
      </div>
      <Mushaf verse={verse} matches={highlights?.arabic} answers={spans?.arabic} />
      {translation && (
        <Translated translation={translation} matches={highlights?.translation} answers={spans?.translation} />
      )}
      {children}
    </article>
  );
}

const OFFERED: StudyTab[] = ["context", "translations", "commentary", "pronouns", "related"];

/** The ways on from a verse in a list. */
export function StudyLinks({ verse, children }: { verse: Verse; children?: ComponentChildren }): VNode {
  const { tabs } = useText().study;
  return (
    <div class="study-links">
      {OFFERED.map((tab) => (
        <a key={tab} href={studyHref(verse, tab)}>
          {tabs[tab]}
        </a>
      ))}
      {children}
    </div>
  );
}
