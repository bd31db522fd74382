import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { type LocationHook, Route, Router, useLocation } from "preact-iso/router";
import { ConceptPage, ConceptsPage } from "../browse/concepts.tsx";
import { SuraPage } from "../browse/sura.tsx";
import { SurasPage } from "../browse/suras.tsx";
import { TopicPage, TopicsPage } from "../browse/topics.tsx";
import { EntryPage } from "../collections/entry.tsx";
import { FindPage } from "../find/find.tsx";
import { HomePage } from "../find/home.tsx";
import { LabPage } from "../lab/lab.tsx";
import { SavedPage } from "../saved/saved.tsx";
import { VersePage } from "../study/verse-page.tsx";
import { useText } from "../text/index.ts";
import { Heading } from "../ui/heading.tsx";

function NoPage(): VNode {
  const { state } = useText();
  return <Heading title={state.notFound} lead={state.noPage} />;
}

function Broken({ error }: { error: Error }): VNode {
  const { state } = useText();
  // The router throws this on a path that is badly percent-encoded.
  return error instanceof URIError ? <NoPage /> : <Heading title={state.refused} lead={error.message} />;
}

export function Pages(): VNode {
  const { path, query, wasPush } = useLocation() as LocationHook & { wasPush: boolean };
  const [error, recover] = useErrorBoundary();
  const main = useRef<HTMLElement>(null);
  const loaded = useRef(false);
  useLayoutEffect(() => {
    if (!loaded.current) {
      loaded.current = true;
      return;
    }
    if (error) recover();
    // As after a real page load, keyboards and screen readers start from the new content.
    main.current?.focus({ preventScroll: true });
    if (wasPush) scrollTo(0, 0);
  }, [path, query.q, query.page]);
  return (
    <main id="main" tabIndex={-1} ref={main}>
      {error ? (
        <Broken error={error} />
      ) : (
        <Router>
          <Route path="/" component={HomePage} />
          <Route path="/find" component={FindPage} />
          <Route path="/verse/:refs" component={VersePage} />
          <Route path="/suras" component={SurasPage} />
          <Route path="/suras/:name" component={SuraPage} />
          <Route path="/topics" component={TopicsPage} />
          <Route path="/topics/:name" component={TopicPage} />
          <Route path="/concepts" component={ConceptsPage} />
          <Route path="/concepts/:name" component={ConceptPage} />
          <Route path="/entry" component={EntryPage} />
          <Route path="/saved" component={SavedPage} />
          <Route path="/lab" component={LabPage} />
          <Route default component={NoPage} />
        </Router>
      )}
    </main>
  );
}
