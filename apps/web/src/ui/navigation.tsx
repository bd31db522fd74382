import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PAGE_SIZE, useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Icon } from "./icon.tsx";

export interface Link {
  label: string;
  href: string;
}

/** Views of one thing. Each is a link, since each has its URL. */
export function Tabs({ label, tabs }: { label: string; tabs: (Link & { current: boolean })[] }): VNode {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone the current tab may lie past the edge.
    const tab = bar.current?.querySelector<HTMLElement>("[aria-current]");
    if (tab) bar.current?.scrollTo({ left: tab.offsetLeft - (bar.current.clientWidth - tab.clientWidth) / 2 });
  }, []);
  return (
    <nav class="tabs" aria-label={label} ref={bar}>
      {tabs.map((tab) => (
        <a key={tab.label} href={tab.href} aria-current={tab.current ? "page" : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}

export function Steps({ back, on, children }: { back?: Link; on?: Link; children?: ComponentChildren }): VNode {
  return (
    <nav class="steps" aria-label={useText().state.pages}>
      {back && (
        <a class="button" rel="prev" href={back.href}>
          <Icon name="back" /> {back.label}
        </a>
      )}
      <span>{children}</span>
      {on && (
        <a class="button" rel="next" href={on.href}>
          {on.label} <Icon name="forward" />
        </a>
      )}
    </nav>
  );
}

export function Pager({ total, offset }: { total: number; offset: number }): VNode | null {
  const { state } = useText();
  const { link } = useQuery();
  const [page, pages] = [Math.floor(offset / PAGE_SIZE) + 1, Math.ceil(total / PAGE_SIZE)];
  if (page === 1 && pages <= 1) return null;
  const to = (label: string, target: number): Link | undefined =>
    target >= 1 && target <= pages ? { label, href: link({ page: target > 1 ? target : undefined }) } : undefined;
  return (
    <Steps back={to(state.previous, Math.min(page - 1, pages))} on={to(state.next, page + 1)}>
      {state.page(page, pages)}
    </Steps>
  );
}
