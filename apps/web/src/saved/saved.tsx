import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { useStore } from "../state/store.ts";
import { useText } from "../text/index.ts";
import { Heading } from "../ui/heading.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Empty } from "../ui/notice.tsx";
import { asShown, VerseCard, verseHref } from "../verse/card.tsx";
import { copyVerses } from "../verse/copy.ts";
import { EditionPicker } from "../verse/edition-picker.tsx";
import { moveSaved, noteSaved, removeSaved, saved } from "./list.ts";

function Item({ verse, at, last, note }: { verse: Verse; at: number; last: boolean; note?: string }): VNode {
  const text = useText();
  const { ref } = verse;
  const move = (by: number): void => {
    const button = document.activeElement as HTMLElement | null;
    moveSaved(at, at + by, text);
    // An element loses the focus when it is moved.
    requestAnimationFrame(() => button?.focus());
  };
  const actions = (
    <>
      <IconButton icon="up" label={`${text.saved.up} ${ref}`} idle={at === 0} onClick={() => move(-1)} />
      <IconButton icon="down" label={`${text.saved.down} ${ref}`} idle={last} onClick={() => move(1)} />
      <IconButton icon="close" label={`${text.study.remove} ${ref}`} onClick={() => removeSaved([ref], text)} />
    </>
  );
  return (
    <VerseCard verse={verse} actions={actions}>
      <textarea
        class="note screen-only"
        rows={1}
        dir={note ? "auto" : undefined}
        aria-label={`${text.saved.note} ${ref}`}
        placeholder={text.saved.note}
        value={note ?? ""}
        onInput={(event) => noteSaved(ref, event.currentTarget.value)}
      />
      {note && (
        <p class="note print-only" dir="auto">
          {note}
        </p>
      )}
    </VerseCard>
  );
}

function Sheet({ verses }: { verses: readonly Verse[] }): VNode {
  const text = useText();
  const { title, items } = useStore(saved, (all) => all);
  const { chosen, translated } = useEdition();
  const refs = items.map(({ ref }) => ref);
  const byRef = new Map(verses.map((verse) => [verse.ref, asShown(verse, translated)]));
  const ordered = refs.flatMap((ref) => byRef.get(ref) ?? []);
  return (
    <>
      <div class="toolbar screen-only">
        <input
          class="grow"
          dir={title ? "auto" : undefined}
          aria-label={text.saved.heading}
          placeholder={text.saved.heading}
          value={title}
          onInput={(event) => saved.set({ title: event.currentTarget.value })}
        />
        <button type="button" class="button primary" onClick={() => print()}>
          {text.saved.print}
        </button>
        <button type="button" class="button" onClick={() => copyVerses(ordered, text)}>
          {text.saved.copyAll}
        </button>
        <a class="button" href={verseHref(refs.join(","), { t: chosen })}>
          {text.saved.link}
        </a>
        <button type="button" class="button" onClick={() => removeSaved(refs, text)}>
          {text.saved.clear}
        </button>
      </div>
      <h1 class="print-only" dir="auto">
        {title}
      </h1>
      {ordered.map((verse, at) => (
        <Item key={verse.ref} verse={verse} at={at} last={at === ordered.length - 1} note={items[at].note} />
      ))}
    </>
  );
}

export function SavedPage(): VNode {
  const text = useText().saved;
  const { edition } = useEdition();
  // Sorted, so that a change of order needs no request.
  const ref = useStore(saved, ({ items }) => String(items.map((item) => item.ref).sort()));
  const request = useApi("verses", ref ? { ref, editions: edition ? [edition] : undefined } : undefined);
  return (
    <>
      <div class="screen-only">
        <Heading title={text.title} lead={text.lead}>
          {ref && <EditionPicker />}
        </Heading>
      </div>
      {ref ? (
        <Loaded request={request} steady>
          {({ verses }) => <Sheet verses={verses} />}
        </Loaded>
      ) : (
        <Empty icon="bookmark" title={text.empty}>
          <p>{text.emptyDetail}</p>
        </Empty>
      )}
    </>
  );
}
