import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { useQuery } from "../state/query.ts";
import { inLanguage, useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Paragraphs } from "../ui/paragraphs.tsx";
import { References } from "../verse/card.tsx";
import { SelectByLanguage } from "../verse/edition-picker.tsx";

function Passage({ passage }: { passage: Output<"commentary">["commentary"][number] }): VNode {
  const { study } = useText();
  const { id, credit, covers, text, note, language } = passage;
  const title = study.titles[id] ?? passage.title;
  return (
    <section class="apart" aria-label={title}>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <p class="byline">
        {credit !== title && <bdi>{credit}</bdi>}
        <span>
          {study.covers} <References refs={[covers]} />
        </span>
      </p>
      {note && (
        <Notice>
          <p dir="auto">{note}</p>
        </Notice>
      )}
      {text ? (
        <div class="prose" {...inLanguage(language)}>
          <Paragraphs text={text} />
        </div>
      ) : (
        <p class="lacking">{study.passesOver}</p>
      )}
    </section>
  );
}

function Chosen({ verse, sources }: { verse: Verse; sources: Output<"commentaries">["commentaries"] }): VNode {
  const { study, language } = useText();
  const { query, replace } = useQuery();
  const read = language === "ar" ? "ar" : (verse.translation?.language ?? "en");
  const installed = sources.filter((source) => source.installed);
  // With none in the reader's language, an English one that is not installed says how to get it.
  const fitting =
    installed.find((source) => source.language === read) ??
    [...installed, ...sources].find((source) => source.language === "en");
  const id = query.by ?? (fitting ?? sources[0]).id;
  const request = useApi("commentary", { ref: verse.ref, ids: [id] });
  const choices = sources.map((one) => {
    const title = study.titles[one.id] ?? one.title;
    return { ...one, title: one.installed ? title : `${title} (${study.notInstalled})` };
  });
  return (
    <>
      <div class="toolbar">
        <SelectByLanguage label={study.commentator} value={id} choices={choices} onChoose={(by) => replace({ by })} />
        <p class="lead">{study.notQuran}</p>
      </div>
      <Loaded request={request}>
        {({ commentary }) => commentary.map((passage) => <Passage key={passage.id} passage={passage} />)}
      </Loaded>
    </>
  );
}

export function Commentary({ verse }: { verse: Verse }): VNode {
  return (
    <Loaded request={useApi("commentaries", {})}>
      {({ commentaries }) => <Chosen verse={verse} sources={commentaries} />}
    </Loaded>
  );
}
