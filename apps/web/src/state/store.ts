import { useLayoutEffect, useState } from "preact/hooks";

export interface Store<T> {
  get(): T;
  set(changes: Partial<T>): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T extends object>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(changes) {
      value = { ...value, ...changes };
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A store that is kept in the browser and shared by its tabs. `key` ends in the format's version. */
export function keptStore<T extends object>(key: string, initial: T): Store<T> {
  const store = createStore(initial);
  // A browser may forbid storage. The store then lasts as long as the page.
  const load = (): void => {
    try {
      store.set({ ...initial, ...JSON.parse(localStorage.getItem(key) ?? "{}") });
    } catch {}
  };
  load();
  addEventListener("storage", (event) => event.key === key && load());
  return {
    ...store,
    set(changes) {
      store.set(changes);
      try {
        localStorage.setItem(key, JSON.stringify(store.get()));
      } catch {}
    },
  };
}

/** One part of a store. The component is drawn again only when that part changes. */
export function useStore<T, Part>(store: Store<T>, pick: (value: T) => Part): Part {
  const part = pick(store.get());
  const [, redraw] = useState({});
  useLayoutEffect(() => store.subscribe(() => pick(store.get()) !== part && redraw({})));
  return part;
}
