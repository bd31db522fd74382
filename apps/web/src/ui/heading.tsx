import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title.slice(0, 80)} · PARMS`;
  }, [title]);
}

interface HeadingProps {
  title: string;
  /** The same in the other language. */
  second?: string;
  lead?: ComponentChildren;
  /** Controls, set beside the title. */
  children?: ComponentChildren;
}

/** A page's heading, which is also its title in the browser. */
export function Heading({ title, second, lead, children }: HeadingProps): VNode {
  useTitle(title);
  return (
    <div class="heading">
      <div>
        <h1>
          <bdi>{title}</bdi> {second && <bdi class="second">{second}</bdi>}
        </h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
