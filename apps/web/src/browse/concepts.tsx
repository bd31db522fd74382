import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useApi, useSettled } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { usePaging, useQuery } from "../state/query.ts";
import { namesIn, type Text, useText } from "../text/index.ts";
import { Heading } from "../ui/heading.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Pager } from "../ui/navigation.tsx";
import { Source } from "../ui/source.tsx";
import { VerseCard } from "../verse/card.tsx";
import { EditionPicker } from "../verse/edition-picker.tsx";
import { Chips, Filter, ManyTiles, type Tile } from "./tiles.tsx";

function tilesOf(concepts: Output<"concepts">["concepts"], { count }: Text): Tile[] {
  return concepts.map(({ id, english, arabic, pronouns, verses }) => ({
    href: `/concepts/${id}`,
    english,
    arabic,
    detail: `${count.pronouns(pronouns)} · ${count.verses(verses)}`,
  }));
}

export function ConceptsPage(): VNode {
  const text = useText();
  const request = useApi("concepts", { q: useSettled(useQuery().query.name?.trim() || undefined) });
  return (
    <div class="wide">
      <Heading title={text.nav.concepts} lead={text.browse.conceptsLead}>
        <Filter />
      </Heading>
      <Loaded request={request} steady>
        {({ concepts }) => [
          <ManyTiles key="tiles" tiles={tilesOf(concepts, text)} />,
          <Source key="source" of="qurana" />,
        ]}
      </Loaded>
    </div>
  );
}

/** A pronoun's word between its neighbours. It opens to the whole verse. */
function Line({ line: { before, word, after, verse } }: { line: Output<"concept">["lines"][number] }): VNode {
  return (
    <details>
      <summary dir="rtl">
        <span class="quoted line" lang="ar" translate={false}>
          <span>{before}</span>
          <mark>{word.text}</mark>
          <span>{after}</span>
        </span>
        <span class="place">{verse.ref}</span>
      </summary>
      <VerseCard verse={{ ...verse, highlights: { arabic: [word], translation: [] } }} />
    </details>
  );
}

export function ConceptPage({ name }: { name: string }): VNode {
  const text = useText();
  const request = useApi("concept", { name, ...usePaging(), edition: useEdition().edition });
  return (
    <Loaded request={request} steady>
      {({ concept, others, total, offset, lines }) => {
        const [title, second] = namesIn(text, concept.english, concept.arabic);
        return (
          <>
            <Heading title={title} second={second} lead={tilesOf([concept], text)[0].detail}>
              <EditionPicker />
            </Heading>
            <section class="concordance" aria-label={text.browse.concordance}>
              {lines.map((line, at) => (
                <Line key={`${concept.id} ${offset + at}`} line={line} />
              ))}
            </section>
            <Pager total={total} offset={offset} />
            <Chips label={text.browse.others} links={tilesOf(others, text)} />
            <Source of="qurana" />
          </>
        );
      }}
    </Loaded>
  );
}
