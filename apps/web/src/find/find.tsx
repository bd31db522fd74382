import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { InCollection } from "../collections/answers.tsx";
import { useApi } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { href, useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { useTitle } from "../ui/heading.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Tabs } from "../ui/navigation.tsx";
import { verseHref } from "../verse/card.tsx";
import { EditionPicker } from "../verse/edition-picker.tsx";
import { Answers } from "./answers.tsx";
import { Box } from "./box.tsx";
import { Matches } from "./matches.tsx";

function Redirect({ to }: { to: string }): null {
  const { route } = useLocation();
  useLayoutEffect(() => route(to, true), [to]);
  return null;
}

function Results({ q, mode, sura }: { q: string; mode: string; sura?: number }): VNode {
  const { find } = useText();
  const { t } = useQuery().query;
  const tabs = (["answers", "matches"] as const).map((as) => ({
    label: find[as],
    href: href("/find", { q, as, t }),
    current: as === mode,
  }));
  return (
    <>
      <div class="tab-row">
        <Tabs label={find.modes} tabs={tabs} />
        <EditionPicker />
      </div>
      {sura && (
        <p class="remark">
          <a href={`/suras/${sura}`}>{find.openSura}</a>
        </p>
      )}
      {mode === "matches" ? <Matches q={q} /> : <Answers q={q} />}
    </>
  );
}

/** Lets the server decide what was typed, unless the URL says. */
function InQuran({ q }: { q: string }): VNode {
  const { as, t } = useQuery().query;
  const { edition } = useEdition();
  const intent = useApi("intent", as ? undefined : { q, edition });
  if (as) return <Results q={q} mode={as} />;
  return (
    <Loaded request={intent} steady>
      {({ kind, query, sura }) => {
        if (kind !== "reference")
          return <Results q={q} mode={kind === "question" ? "answers" : "matches"} sura={sura} />;
        return <Redirect to={sura ? href(`/suras/${sura}`, { t }) : verseHref(query, { t })} />;
      }}
    </Loaded>
  );
}

export function FindPage(): VNode {
  const { find } = useText();
  const { query } = useQuery();
  const q = query.q?.trim();
  useTitle(q || find.results);
  if (!q) return <Redirect to="/" />;
  return (
    <>
      <h1 class="unseen">{find.results}</h1>
      <Box />
      {query.in ? <InCollection key={`${query.in} ${q}`} q={q} collection={query.in} /> : <InQuran key={q} q={q} />}
    </>
  );
}
