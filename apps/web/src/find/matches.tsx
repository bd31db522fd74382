import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useApi } from "../state/api.ts";
import { ARABIC_ONLY, useEdition } from "../state/preferences.ts";
import { href, usePaging, useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Pager } from "../ui/navigation.tsx";
import { Empty } from "../ui/notice.tsx";
import { StudyLinks, VerseCard } from "../verse/card.tsx";

function MatchList({ result }: { result: Output<"search"> }): VNode {
  const { find, count } = useText();
  const { query, replace } = useQuery();
  const { chosen, translated } = useEdition();
  const { hits, total, occurrences, offset, notes, suggestions } = result;
  const inTranslation = chosen !== ARABIC_ONLY && hits.some(({ highlights }) => highlights.translation.length > 0);
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="remark">
          <bdi lang="en">{note}</bdi>
        </p>
      ))}
      {suggestions.length > 0 && (
        <p class="remark references">
          {find.didYouMean}
          {suggestions.map((q) => (
            <a key={q} href={href("/find", { q, as: "matches", t: query.t })} dir="auto">
              {q}
            </a>
          ))}
        </p>
      )}
      {total === 0 ? (
        <div role="status">
          <Empty icon="search" title={find.none}>
            <p>{find.noneDetail}</p>
            <a class="button" href={href("/find", { q: result.query, as: "answers", t: query.t })}>
              {find.askInstead}
            </a>
          </Empty>
        </div>
      ) : (
        <p class="summary">
          <span role="status">
            {count.verses(total)} {occurrences > 0 && `· ${count.occurrences(occurrences)}`}
          </span>
          <select
            aria-label={find.order}
            value={query.order === "mushaf" ? "mushaf" : ""}
            onChange={(event) => replace({ order: event.currentTarget.value, page: undefined })}
          >
            <option value="">{find.orders.relevance}</option>
            <option value="mushaf">{find.orders.mushaf}</option>
          </select>
        </p>
      )}
      {hits.map((hit) => (
        <VerseCard
          key={hit.ref}
          verse={hit}
          translated={translated || inTranslation}
          tag={["exact", "filter", "reference"].includes(hit.match) ? undefined : find.kinds[hit.match]}
        >
          <StudyLinks verse={hit} />
        </VerseCard>
      ))}
      <Pager total={total} offset={offset} />
    </>
  );
}

export function Matches({ q }: { q: string }): VNode {
  const order = useQuery().query.order === "mushaf" ? "mushaf" : undefined;
  const request = useApi("search", { q, ...usePaging(), order, edition: useEdition().edition });
  return (
    <Loaded request={request} steady>
      {(result) => <MatchList result={result} />}
    </Loaded>
  );
}
