import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { VerseCard } from "../verse/card.tsx";

export function Context({ verse }: { verse: Verse }): VNode {
  const { study } = useText();
  const { query, replace } = useQuery();
  const { edition } = useEdition();
  const context = Number(query.around) || 2;
  const request = useApi("verses", { ref: verse.ref, context, editions: edition ? [edition] : undefined });
  return (
    <Loaded request={request} steady>
      {({ verses }) => (
        <>
          {verses.map((one) => (
            <VerseCard key={one.ref} verse={one} look={one.context ? "row" : "row current"} />
          ))}
          {(!request.data || verses[0].aya > 1 || verses.at(-1)?.aya === verse.aya + context) && (
            <button type="button" class="button more" onClick={() => replace({ around: context + 3 })}>
              {study.wider}
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
