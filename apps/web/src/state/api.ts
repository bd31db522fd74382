import { type Client, createClient, type Input, type Output } from "@parms/api/client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Name = keyof Client;

export type Verse = Output<"related">["verse"];
export type Translation = NonNullable<Verse["translation"]>;
export type Answer = Output<"ask">["answers"][number];
export type VerseSpans = Answer["highlights"];
export type Span = VerseSpans["arabic"][number];

export interface Request<T> {
  data?: T;
  /** The last data that arrived, to keep on screen while the next is on its way. */
  latest?: T;
  error?: Error;
  retry(): void;
}

const client = createClient();
/** Going back draws a page at once from here, so that the browser can restore its scroll position. */
const answered = new Map<string, unknown>();
const MOST_KEPT = 200;

function keep(key: string, data: unknown): void {
  answered.set(key, data);
  if (answered.size > MOST_KEPT) answered.delete(answered.keys().next().value as string);
}

/** Calls the API whenever the input changes, or not at all while it is undefined. */
export function useApi<N extends Name>(name: N, input: Input<N> | undefined): Request<Output<N>> {
  const key = input ? name + JSON.stringify(input) : "";
  const [settled, settle] = useState<{ key: string; data?: unknown; error?: Error }>();
  const [attempt, setAttempt] = useState(0);
  const own = settled?.key === key ? settled : undefined;
  const data = (own?.data ?? answered.get(key)) as Output<N> | undefined;
  const latest = useRef(data);
  latest.current = data ?? latest.current;
  useLayoutEffect(() => {
    if (!key) return;
    if (data) return settle({ key, data });
    const stop = new AbortController();
    const call = client[name] as (input: unknown, options: { signal: AbortSignal }) => Promise<unknown>;
    call(input, { signal: stop.signal }).then(
      (result) => {
        keep(key, result);
        settle({ key, data: result });
      },
      (error) => stop.signal.aborted || settle({ key, error }),
    );
    return () => stop.abort();
  }, [key, attempt]);
  const retry = (): void => {
    settle(undefined);
    setAttempt(attempt + 1);
  };
  return { data, latest: latest.current, error: own?.error, retry };
}

/** A value that follows another once it has stood still for a moment. */
export function useSettled<T>(value: T, ms = 120): T {
  const [settled, settle] = useState(value);
  useLayoutEffect(() => {
    const timer = setTimeout(() => settle(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
