import type { Lists } from "@parms/ranking";

export function listAt({ items, starts }: Lists, list: number): Uint32Array {
  return items.subarray(starts[list], starts[list + 1]);
}
