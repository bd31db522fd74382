import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useApi } from "../state/api.ts";
import { href } from "../state/query.ts";
import { useText } from "../text/index.ts";

export function useCollections(): Output<"collections">["collections"] {
  return useApi("collections", {}).data?.collections ?? [];
}

/** Where to search: the Quran, or one of the server's own collections if it has any. */
export function Chooser(): VNode | null {
  const { collections: text, count } = useText();
  const { path, query } = useLocation();
  const collections = useCollections();
  if (collections.length === 0) return null;
  const option = (label: string, name?: string, size?: string): VNode => (
    <a
      key={name}
      href={href(path, { q: query.q, in: name })}
      aria-current={name === query.in ? "true" : undefined}
      title={size}
      dir="auto"
    >
      {label}
    </a>
  );
  return (
    <nav class="chips" aria-label={text.searchIn}>
      <span>{text.searchIn}</span>
      {option(text.quran)}
      {collections.map(({ name, size }) => option(name, name, count.entries(size)))}
    </nav>
  );
}
