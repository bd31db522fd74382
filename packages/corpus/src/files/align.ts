import { memoise } from "@parms/common";
import type { EditionFile } from "./read.ts";

/** Something that does not line up. */
export interface Problem {
  kind: "missing" | "unmatched" | "empty" | "repeated" | "no-reference" | "unknown-reference" | "misplaced";
  file: string;
  line?: number;
  ref: string;
}

export interface Aligned {
  /** Each unit's reference, as the first file that has it writes it, then its text in each file or "". */
  units: string[][];
  problems: Problem[];
}

/** What two ways of writing one reference share: `Genesis 01:1` and `genesis_1.1` are the same. */
export function referenceKey(ref: string): string {
  return ref
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .replace(/(?<=\d) ?[:.|] ?(?=\d)/g, ":")
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .trim();
}

interface Slot {
  cells: string[];
  next?: Slot;
}

/** Lines editions up by reference, never by position. A reference that only a later file has follows its predecessor there. */
export function alignEditions(files: readonly EditionFile[]): Aligned {
  const problems: Problem[] = [];
  const slots = new Map<string, Slot>();
  const keyOf = memoise(referenceKey);
  const head: Slot = { cells: [] };
  let last = head;
  files.forEach(({ path: file, rows }, before) => {
    const conflicting: string[][] = [];
    let previous = rows.some(({ ref }) => slots.has(keyOf(ref))) ? head : last;
    for (const { ref, text, line } of rows) {
      if (!ref || !text) {
        problems.push({ kind: ref ? "empty" : "no-reference", file, line, ref });
        continue;
      }
      const key = keyOf(ref);
      let slot = slots.get(key);
      if (!slot) {
        slot = { cells: [ref, ...files.map(() => "")], next: previous.next };
        previous.next = slot;
        if (previous === last) last = slot;
        slots.set(key, slot);
      }
      previous = slot;
      const earlier = slot.cells[before + 1];
      if (!earlier) slot.cells[before + 1] = text;
      else if (earlier !== text) {
        problems.push({ kind: "repeated", file, line, ref });
        conflicting.push(slot.cells);
      }
    }
    // One of the two texts is under the wrong reference, and nothing tells which.
    for (const cells of conflicting) cells[before + 1] = "";
  });
  const units: string[][] = [];
  for (let slot = head.next; slot; slot = slot.next) if (slot.cells.slice(1).some(Boolean)) units.push(slot.cells);
  const reported = new Set(problems.map(({ file, ref }) => `${file} ${referenceKey(ref)}`));
  for (const [ref, ...texts] of units) {
    const holders = texts.filter(Boolean).length;
    if (holders === texts.length) continue;
    const isStray = holders === 1 && texts.length > 2;
    files.forEach(({ path: file }, at) => {
      if (isStray === Boolean(texts[at]) && !reported.has(`${file} ${referenceKey(ref)}`))
        problems.push({ kind: isStray ? "unmatched" : "missing", file, ref });
    });
  }
  return { units, problems };
}
