import { keptStore } from "../state/store.ts";
import type { Text } from "../text/index.ts";
import { toast } from "../ui/toast.tsx";

export interface SavedVerse {
  ref: string;
  note?: string;
}

/** As many as the API sends at once. */
const MOST_SAVED = 300;

export const saved = keptStore<{ title: string; items: SavedVerse[] }>("parms.saved.v1", { title: "", items: [] });

/** Notes go with their verses, so a removal can be undone. */
export function removeSaved(refs: readonly string[], text: Text): void {
  const before = saved.get().items;
  saved.set({ items: before.filter(({ ref }) => !refs.includes(ref)) });
  toast(text.saved.removed, () => {
    const items = [...saved.get().items];
    before.forEach((item, at) => {
      if (refs.includes(item.ref) && !items.some(({ ref }) => ref === item.ref)) items.splice(at, 0, item);
    });
    saved.set({ items });
  });
}

export function toggleSaved(ref: string, text: Text): void {
  const { items } = saved.get();
  if (items.some((item) => item.ref === ref)) removeSaved([ref], text);
  else if (items.length >= MOST_SAVED) toast(text.saved.full(MOST_SAVED));
  else {
    saved.set({ items: [...items, { ref }] });
    toast(text.saved.added);
  }
}

export function moveSaved(from: number, to: number, text: Text): void {
  const { items } = saved.get();
  saved.set({ items: items.toSpliced(from, 1).toSpliced(to, 0, items[from]) });
  toast(text.saved.moved(to + 1));
}

export function noteSaved(ref: string, note: string): void {
  saved.set({ items: saved.get().items.map((item) => (item.ref === ref ? { ref, note } : item)) });
}
