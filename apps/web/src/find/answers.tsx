import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useApi } from "../state/api.ts";
import { ARABIC_ONLY, useEdition } from "../state/preferences.ts";
import { useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Empty, Notice } from "../ui/notice.tsx";
import { StudyLinks, VerseCard } from "../verse/card.tsx";
import { Why } from "./why.tsx";

const STEP = 10;
const MOST_ANSWERS = 100;

export function useTop(): number {
  return Math.min(MOST_ANSWERS, Math.max(1, Math.floor(Number(useQuery().query.top)) || STEP));
}

/** Offers a longer list, where there may be more than the `shown` answers. */
export function MoreAnswers({ shown }: { shown: number }): VNode | null {
  const { find } = useText();
  const { replace } = useQuery();
  const top = useTop();
  if (shown + STEP < top || shown % STEP > 0 || shown >= MOST_ANSWERS) return null;
  return (
    <button type="button" class="button more" onClick={() => replace({ top: shown + STEP })}>
      {find.more}
    </button>
  );
}

function AnswerList({ result }: { result: Output<"ask"> }): VNode {
  const { find, count, shell } = useText();
  const { query, replace } = useQuery();
  const { chosen, translated } = useEdition();
  const { answers, confident, corrections, streams, language } = result;
  if (answers.length === 0) {
    return (
      <div role="status">
        <Empty icon="search" title={find.none}>
          <p>{find.noneDetail}</p>
        </Empty>
      </div>
    );
  }
  return (
    <>
      <div role="status">
        <span class="unseen">{count.verses(answers.length)}</span>
        {!confident && (
          <Notice title={find.weak}>
            <p>{find.weakDetail}</p>
          </Notice>
        )}
        {corrections.length > 0 && (
          <p class="remark">{corrections.map(({ typed, read }) => find.corrected(typed, read)).join(" ")}</p>
        )}
      </div>
      <p class="summary">
        <span>{shell.short}</span>
        <span class="legend">
          <mark>{find.matched}</mark>
          {answers.some(({ spans }) => spans?.arabic.length || spans?.translation.length) && (
            <mark class="answering">{find.answering}</mark>
          )}
        </span>
      </p>
      {answers.map((answer) => {
        const open = query.why === answer.ref;
        return (
          <VerseCard
            key={answer.ref}
            verse={answer}
            translated={translated || (chosen !== ARABIC_ONLY && language !== "ar")}
          >
            <StudyLinks verse={answer}>
              <button type="button" aria-expanded={open} onClick={() => replace({ why: open ? "" : answer.ref })}>
                {find.why}
              </button>
            </StudyLinks>
            {open && answer.explanation && <Why explanation={answer.explanation} streams={streams} />}
          </VerseCard>
        );
      })}
      <MoreAnswers shown={answers.length} />
    </>
  );
}

export function Answers({ q }: { q: string }): VNode {
  const request = useApi("ask", { q, top: useTop(), edition: useEdition().edition, explain: true });
  return (
    <Loaded request={request} steady>
      {(result) => <AnswerList result={result} />}
    </Loaded>
  );
}
