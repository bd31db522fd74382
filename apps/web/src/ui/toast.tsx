import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { createStore, useStore } from "../state/store.ts";
import { useText } from "../text/index.ts";

const current = createStore<{ message?: string; undo?(): void }>({});

/** Confirms an action, on screen and to screen readers. */
export function toast(message?: string, undo?: () => void): void {
  current.set({ message, undo });
}

export function Toast(): VNode {
  const { state } = useText();
  const shown = useStore(current, (all) => all);
  const { message, undo } = shown;
  useEffect(() => {
    if (!message) return;
    const timer = setTimeout(() => toast(), undo ? 12_000 : 2500);
    return () => clearTimeout(timer);
  }, [shown]);
  const takeBack = (): void => {
    undo?.();
    toast();
  };
  return (
    <div class="toast" role="status">
      {message && (
        <p>
          {message}
          {undo && (
            <button type="button" onClick={takeBack}>
              {state.undo}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
