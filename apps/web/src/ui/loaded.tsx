import { ApiError } from "@parms/api/client";
import type { ComponentChildren, VNode } from "preact";
import type { Request } from "../state/api.ts";
import { useText } from "../text/index.ts";
import { Command, Empty } from "./notice.tsx";

function Skeleton(): VNode {
  const { state } = useText();
  return (
    <div class="skeleton" role="status">
      <span class="unseen">{state.loading}</span>
      <p class="slow" aria-hidden="true">
        {state.slow}
      </p>
      <div />
      <div />
    </div>
  );
}

function Failure({ error, retry }: { error: Error; retry(): void }): VNode {
  const { state } = useText();
  const problem = error instanceof ApiError ? error.problem : undefined;
  const titles: Record<string, string> = { "missing-data": state.missing, "not-found": state.notFound };
  const mayPass = !problem || problem.command || problem.status >= 429;
  return (
    <div role="alert">
      <Empty icon="info" title={problem ? (titles[problem.code] ?? state.refused) : state.offline}>
        {problem && <p dir="auto">{problem.command ? state.pull : problem.detail}</p>}
        {problem?.command && <Command>{problem.command}</Command>}
        {mayPass && (
          <button type="button" class="button" onClick={retry}>
            {state.retry}
          </button>
        )}
      </Empty>
    </div>
  );
}

interface LoadedProps<T> {
  request: Request<T>;
  /** Keeps the last data on screen while the next loads. */
  steady?: boolean;
  children(data: T): ComponentChildren;
}

/** A request's data once it has come, or else its progress or its failure. */
export function Loaded<T>({ request, steady, children }: LoadedProps<T>): VNode {
  if (request.error) return <Failure error={request.error} retry={request.retry} />;
  const data = steady ? request.latest : request.data;
  return data ? <div aria-busy={!request.data}>{children(data)}</div> : <Skeleton />;
}
