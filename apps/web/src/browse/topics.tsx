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
import { StudyLinks, VerseCard } from "../verse/card.tsx";
import { EditionPicker } from "../verse/edition-picker.tsx";
import { Chips, Filter, ManyTiles, type Tile } from "./tiles.tsx";

function tilesOf(topics: Output<"topics">["topics"], { count }: Text): Tile[] {
  return topics.map(({ id, english, arabic, under, verses, subtopics }) => ({
    href: `/topics/${id}`,
    english,
    arabic,
    detail: [under, count.verses(verses), subtopics && count.subtopics(subtopics)].filter(Boolean).join(" · "),
  }));
}

export function TopicsPage(): VNode {
  const text = useText();
  const request = useApi("topics", { q: useSettled(useQuery().query.name?.trim() || undefined) });
  return (
    <div class="wide">
      <Heading title={text.nav.topics} lead={text.browse.topicsLead}>
        <Filter />
      </Heading>
      <Loaded request={request} steady>
        {({ topics }) => [<ManyTiles key="tiles" tiles={tilesOf(topics, text)} />, <Source key="source" of="topics" />]}
      </Loaded>
    </div>
  );
}

export function TopicPage({ name }: { name: string }): VNode {
  const text = useText();
  const request = useApi("topic", { name, ...usePaging(), edition: useEdition().edition });
  return (
    <Loaded request={request} steady>
      {({ topic, parents, subtopics, others, total, offset, verses }) => {
        const [title, second] = namesIn(text, topic.english, topic.arabic);
        return (
          <>
            <Heading title={title} second={second} lead={text.count.verses(total)}>
              <EditionPicker />
            </Heading>
            <Chips label={text.browse.under} links={tilesOf(parents, text)} />
            <Chips label={text.count.subtopics(subtopics.length)} links={tilesOf(subtopics, text)} />
            {verses.map((verse) => (
              <VerseCard key={verse.ref} verse={verse}>
                <StudyLinks verse={verse} />
              </VerseCard>
            ))}
            <Pager total={total} offset={offset} />
            <Chips label={text.browse.others} links={tilesOf(others, text)} />
            <Source of="topics" />
          </>
        );
      }}
    </Loaded>
  );
}
