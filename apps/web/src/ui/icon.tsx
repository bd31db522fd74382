import type { VNode } from "preact";

const PATHS = {
  star: "M4.6 4.6h14.8v14.8H4.6zM12 1.5L22.5 12 12 22.5 1.5 12z",
  search: "M11 4a7 7 0 100 14 7 7 0 000-14M16 16l4.5 4.5",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  tag: "M4 4h8l8.5 8.5-8 8L4 12zM8.5 8.5h.01",
  link: "M7 4a3 3 0 100 6 3 3 0 000-6M17 14a3 3 0 100 6 3 3 0 000-6M10 7h3a4 4 0 014 4v3",
  bookmark: "M6.5 4h11v16.5L12 16.5l-5.5 4z",
  flask: "M9 3.5h6M10 3.5V10l-5.3 8.7A1.2 1.2 0 005.7 20.5h12.6a1.2 1.2 0 001-1.8L14 10V3.5M7.5 15h9",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  theme: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5",
  forward: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5.5M12 7.5h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  /** It stays focusable, so that a keyboard does not lose its place. */
  idle?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, pressed, idle, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
