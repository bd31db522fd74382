import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Command, Empty } from "../ui/notice.tsx";
import { Source } from "../ui/source.tsx";
import { VerseCard } from "../verse/card.tsx";

export function Related({ verse }: { verse: Verse }): VNode {
  const { study } = useText();
  const request = useApi("related", { ref: verse.ref, top: 15, edition: useEdition().edition });
  return (
    <Loaded request={request} steady>
      {({ related, streams }) => (
        <>
          {related.length === 0 && <Empty title={study.noRelated} />}
          {related.map((one) => (
            <VerseCard key={one.ref} verse={one} tag={study.degrees[one.degree ?? 0] || study.similar} />
          ))}
          {streams.includes("qursim") ? (
            <Source of="qursim" />
          ) : (
            <p class="source">
              {study.withoutQursim} <Command>parms data pull qursim</Command>
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
