import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface NoticeProps {
  title?: string;
  children?: ComponentChildren;
}

/** Something that the reader should know before what follows. */
export function Notice({ title, children }: NoticeProps): VNode {
  return (
    <div class="notice">
      <Icon name="info" />
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}

/** Stands where there is nothing to show. */
export function Empty({ icon = "star", title, children }: NoticeProps & { icon?: IconName }): VNode {
  return (
    <div class="empty">
      <Icon name={icon} />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Command({ children }: { children: string }): VNode {
  return (
    <code class="command" dir="ltr">
      {children}
    </code>
  );
}
