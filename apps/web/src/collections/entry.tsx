import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useApi } from "../state/api.ts";
import { href, useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Heading } from "../ui/heading.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Paragraphs } from "../ui/paragraphs.tsx";
import { References } from "../verse/card.tsx";
import { Marked } from "../verse/texts.tsx";

type Entry = Extract<Output<"askCollection">["answers"][number], { kind: "entry" }>;

export const entryHref = (collection: string, id: string): string => href("/entry", { in: collection, id });

interface BylineProps extends Pick<Entry, "categories" | "source"> {
  collection: string;
}

export function Byline({ collection, categories, source }: BylineProps): VNode {
  const { state } = useText();
  return (
    <p class="byline">
      <b>{collection}</b>
      {categories.length > 0 && <bdi>{categories.join(" · ")}</bdi>}
      {source && (
        <bdi>
          {state.source}{" "}
          <a href={source} dir="ltr">
            {source.split("/")[2]}
          </a>
        </bdi>
      )}
    </p>
  );
}

interface EntryProps {
  entry: Omit<Entry, "kind" | "score" | "highlights"> & Partial<Pick<Entry, "highlights">>;
  collection: string;
  language: string;
  open: boolean;
}

/** An answered question. An answer may run to pages, so it is folded away whole and never cut short. */
export function EntryCard({ entry, collection, language, open }: EntryProps): VNode {
  const text = useText().collections;
  const { ref, title, question, answer, highlights, citations } = entry;
  const cited = [...new Set(citations.flatMap(({ refs }) => refs))];
  return (
    <article class="apart entry" data-ref={ref} dir="auto">
      <h2 lang={language} class={title ? undefined : "untitled"}>
        <a href={entryHref(collection, ref)}>
          <Marked text={title || question} matches={title ? highlights?.title : highlights?.question} />
        </a>
      </h2>
      <Byline collection={collection} categories={entry.categories} source={entry.source} />
      {title && title !== question && (
        <div class="prose" lang={language}>
          <Paragraphs text={question} matches={highlights?.question} />
        </div>
      )}
      <details open={open}>
        <summary>{text.answer}</summary>
        <div class="prose" lang={language}>
          <Paragraphs text={answer} matches={highlights?.answer} />
        </div>
      </details>
      {cited.length > 0 && (
        <p class="byline cited">
          <bdi>{text.cites}</bdi> <References refs={cited} />
        </p>
      )}
    </article>
  );
}

export function EntryPage(): VNode {
  const text = useText().collections;
  const { in: collection = "", id = "" } = useQuery().query;
  return (
    <Loaded request={useApi("entry", { collection, id })}>
      {(entry) => (
        <>
          <Heading title={entry.collection} lead={text.archiveNote} />
          <EntryCard entry={{ ...entry, ref: entry.id }} collection={entry.collection} language={entry.language} open />
        </>
      )}
    </Loaded>
  );
}
