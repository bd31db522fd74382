import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useCollections } from "../collections/chooser.tsx";
import { Citing } from "../collections/citing.tsx";
import { useApi, type Verse } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { href, useQuery } from "../state/query.ts";
import { namesIn, useText } from "../text/index.ts";
import { Heading } from "../ui/heading.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { type Link, Steps, Tabs } from "../ui/navigation.tsx";
import { StudyLinks, type StudyTab, VerseCard, verseHref } from "../verse/card.tsx";
import { placeName } from "../verse/citation.ts";
import { EditionPicker } from "../verse/edition-picker.tsx";
import { Commentary } from "./commentary.tsx";
import { Context } from "./context.tsx";
import { Pronouns } from "./pronouns.tsx";
import { Related } from "./related.tsx";
import { Translations } from "./translations.tsx";
import { Words } from "./words.tsx";

const PANELS: Record<StudyTab, (props: { verse: Verse }) => VNode> = {
  context: Context,
  translations: Translations,
  commentary: Commentary,
  words: Words,
  pronouns: Pronouns,
  related: Related,
  citing: Citing,
};

function OneVerse({ verse }: { verse: Verse }): VNode {
  const text = useText();
  const { query, link } = useQuery();
  const names = Object.keys(PANELS) as StudyTab[];
  const current = names.find((name) => name === query.tab) ?? "context";
  const Panel = PANELS[current];
  const hasArchives = useCollections().some(({ kind }) => kind === "archive");
  const tabs = names
    .filter((name) => name !== "citing" || name === current || hasArchives)
    .map((name) => ({
      label: text.study.tabs[name],
      href: link({ tab: name, page: undefined }),
      current: name === current,
    }));
  const tabRow = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Under a long verse, the panel that the reader came for would be out of sight.
    const top = tabRow.current?.getBoundingClientRect().top ?? 0;
    if (query.tab && scrollY === 0 && top > innerHeight * 0.65) scrollTo(0, top - innerHeight * 0.4);
  }, []);
  const { sura, aya, juz, page } = verse;
  const length = useApi("suras", {}).data?.suras[sura - 1].verses ?? 0;
  const step = (to: number): Link | undefined =>
    to >= 1 && to <= length
      ? { label: `${sura}:${to}`, href: verseHref(`${sura}:${to}`, { ...query, page: undefined }) }
      : undefined;
  const lead = (
    <>
      {text.verse.place(juz, page)} · <a href={href(`/suras/${sura}`, { aya, t: query.t })}>{text.verse.inSura}</a>
    </>
  );
  return (
    <>
      <Heading
        title={placeName(verse, text)}
        second={namesIn(text, verse.suraName, verse.suraArabicName)[1]}
        lead={lead}
      >
        <EditionPicker />
      </Heading>
      <VerseCard verse={verse} look="row lone" />
      <div class="tab-row" ref={tabRow}>
        <Tabs label={text.verse.study} tabs={tabs} />
      </div>
      <Panel key={verse.ref} verse={verse} />
      <Steps back={step(aya - 1)} on={step(aya + 1)} />
    </>
  );
}

function ManyVerses({ verses }: { verses: readonly Verse[] }): VNode {
  const text = useText();
  const [first] = verses;
  const isRun = verses.every(({ sura, aya }, at) => sura === first.sura && aya === first.aya + at);
  const title = isRun ? `${placeName(first, text)}-${verses.at(-1)?.aya}` : text.count.verses(verses.length);
  return (
    <>
      <Heading title={title}>
        <EditionPicker />
      </Heading>
      {verses.map((verse) => (
        <VerseCard key={verse.ref} verse={verse}>
          <StudyLinks verse={verse} />
        </VerseCard>
      ))}
    </>
  );
}

export function VersePage({ refs }: { refs: string }): VNode {
  const { edition } = useEdition();
  const request = useApi("verses", { ref: refs, editions: edition ? [edition] : undefined });
  return (
    <Loaded key={refs} request={request} steady>
      {({ verses }) => (verses.length === 1 ? <OneVerse verse={verses[0]} /> : <ManyVerses verses={verses} />)}
    </Loaded>
  );
}
