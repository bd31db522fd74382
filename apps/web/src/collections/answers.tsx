import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { MoreAnswers, useTop } from "../find/answers.tsx";
import { useApi } from "../state/api.ts";
import { useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Empty, Notice } from "../ui/notice.tsx";
import { Translated } from "../verse/texts.tsx";
import { EntryCard } from "./entry.tsx";

type Result = Output<"askCollection">;

const PARTS = ["both", "question", "answer"] as const;

function UnitCard({ unit }: { unit: Extract<Result["answers"][number], { kind: "unit" }> }): VNode {
  return (
    <article class="verse card" data-ref={unit.ref}>
      <div class="verse-head">
        <h2 dir="auto">{unit.ref}</h2>
      </div>
      <div class="parallel">
        {unit.texts.map(({ title, highlights, ...rest }) => (
          <Translated
            key={rest.edition}
            translation={{ ...rest, translator: title, kind: "translation" }}
            matches={highlights}
          />
        ))}
      </div>
    </article>
  );
}

function AnswerList({ result: { collection, kind, language, confident, answers } }: { result: Result }): VNode {
  const { collections: text, find, count } = useText();
  const { query, replace } = useQuery();
  return (
    <>
      <p class="summary">
        <span>{kind === "archive" ? text.archiveNote : text.corpusNote}</span>
        {kind === "archive" && (
          <select
            aria-label={find.modes}
            value={query.by ?? "both"}
            onChange={(event) => replace({ by: event.currentTarget.value })}
          >
            {PARTS.map((part) => (
              <option key={part} value={part}>
                {text.parts[part]}
              </option>
            ))}
          </select>
        )}
      </p>
      <div role="status">
        {answers.length === 0 ? (
          <Empty icon="search" title={text.none}>
            <p>{find.noneDetail}</p>
          </Empty>
        ) : confident ? (
          <span class="unseen">{count.entries(answers.length)}</span>
        ) : (
          <Notice title={text.weak} />
        )}
      </div>
      {answers.map((one) =>
        one.kind === "unit" ? (
          <UnitCard key={one.ref} unit={one} />
        ) : (
          <EntryCard key={one.ref} entry={one} collection={collection} language={language} open={one === answers[0]} />
        ),
      )}
      {answers.length > 0 && <MoreAnswers shown={answers.length} />}
    </>
  );
}

export function InCollection({ q, collection }: { q: string; collection: string }): VNode {
  const { query } = useQuery();
  const by = PARTS.find((part) => part === query.by);
  return (
    <Loaded request={useApi("askCollection", { collection, q, top: useTop(), by })} steady>
      {(result) => <AnswerList result={result} />}
    </Loaded>
  );
}
