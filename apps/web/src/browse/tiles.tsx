import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useQuery } from "../state/query.ts";
import { namesIn, useText } from "../text/index.ts";
import { Empty } from "../ui/notice.tsx";

export interface Tile {
  href: string;
  english: string;
  arabic?: string;
  detail: string;
  number?: number;
}

/** Links to things that have an English and an Arabic name. */
export function Tiles({ tiles }: { tiles: readonly Tile[] }): VNode {
  const text = useText();
  if (tiles.length === 0) return <Empty icon="search" title={text.state.nothing} />;
  return (
    <ul class="tiles">
      {tiles.map(({ href, english, arabic, detail, number }) => {
        const [first, second] = namesIn(text, english, arabic);
        return (
          <li key={href}>
            <a href={href} class="card">
              {number && <span class="number">{number}</span>}
              <span class="grow">
                <bdi>{first}</bdi> <small>{detail}</small>
              </span>
              {second && <bdi class="second">{second}</bdi>}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

/** A field that keeps its text in the URL, as `name`. */
export function Filter(): VNode {
  const { browse } = useText();
  const { query, replace } = useQuery();
  return (
    <input
      type="search"
      maxLength={200}
      aria-label={browse.filter}
      placeholder={browse.filter}
      value={query.name ?? ""}
      onInput={(event) => replace({ name: event.currentTarget.value })}
    />
  );
}

const FIRST_SHOWN = 120;

/** The first of a long list of tiles, with a way to the rest. */
export function ManyTiles({ tiles }: { tiles: readonly Tile[] }): VNode {
  const { browse } = useText();
  const { query, replace } = useQuery();
  const shown = query.all ? tiles : tiles.slice(0, FIRST_SHOWN);
  return (
    <>
      <Tiles tiles={shown} />
      {shown.length < tiles.length && (
        <button type="button" class="button more" onClick={() => replace({ all: 1 })}>
          {browse.showAll} ({tiles.length})
        </button>
      )}
    </>
  );
}

const FIRST_CHIPS = 8;

export function Chips({ label, links }: { label: string; links: readonly Tile[] }): VNode | null {
  const text = useText();
  const [all, showAll] = useState(false);
  if (links.length === 0) return null;
  const shown = all ? links : links.slice(0, FIRST_CHIPS);
  return (
    <p class="chips">
      <span>{label}</span>
      {shown.map(({ href, english, arabic, detail }) => (
        <a key={href} href={href} title={detail} dir="auto">
          {namesIn(text, english, arabic)[0]}
        </a>
      ))}
      {shown.length < links.length && (
        <button type="button" onClick={() => showAll(true)}>
          {text.browse.showAll}
        </button>
      )}
    </p>
  );
}
