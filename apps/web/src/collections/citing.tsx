import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { usePaging } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Pager } from "../ui/navigation.tsx";
import { Empty } from "../ui/notice.tsx";
import { Paragraphs } from "../ui/paragraphs.tsx";
import { Byline, entryHref } from "./entry.tsx";

/** The archives' entries that cite a verse. */
export function Citing({ verse }: { verse: Verse }): VNode {
  const { collections: text, count } = useText();
  const paging = usePaging();
  return (
    <Loaded request={useApi("citing", { ref: verse.ref, ...paging })} steady>
      {({ total, entries }) => (
        <>
          {total === 0 ? <Empty title={text.notCited} /> : <p class="summary">{count.entries(total)}</p>}
          {entries.map(({ collection, id, title, question, excerpt, categories, source }) => (
            <article key={`${collection} ${id}`} class="apart entry" dir="auto">
              <h2 class={title ? undefined : "untitled"}>
                <a href={entryHref(collection, id)}>{title || question}</a>
              </h2>
              <Byline collection={collection} categories={categories} source={source} />
              <div class="prose">
                <Paragraphs text={`${excerpt}…`} />
              </div>
            </article>
          ))}
          <Pager total={total} offset={paging.offset} />
        </>
      )}
    </Loaded>
  );
}
