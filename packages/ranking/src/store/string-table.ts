/** Strings numbered from 0, in arrays that can be searched straight from a file. */
export interface StringTable {
  characters: Uint16Array;
  /** String `n` runs from `starts[n]` to `starts[n + 1]`. */
  starts: Uint32Array;
  /** An open-addressed hash table of string numbers, counted from 1. */
  slots: Uint32Array;
}

function firstSlot(text: string, slots: Uint32Array): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return (hash ^ (hash >>> 16)) & (slots.length - 1);
}

export function stringTable(strings: readonly string[]): StringTable {
  const starts = new Uint32Array(strings.length + 1);
  for (let id = 0; id < strings.length; id++) starts[id + 1] = starts[id] + strings[id].length;
  const characters = new Uint16Array(starts[strings.length]);
  const slots = new Uint32Array(2 ** Math.ceil(Math.log2(2 * strings.length + 2)));
  for (let id = 0; id < strings.length; id++) {
    const text = strings[id];
    for (let at = 0; at < text.length; at++) characters[starts[id] + at] = text.charCodeAt(at);
    let slot = firstSlot(text, slots);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = id + 1;
  }
  return { characters, starts, slots };
}

/** The number of `text`, or -1. */
export function idOf({ characters, starts, slots }: StringTable, text: string): number {
  for (let slot = firstSlot(text, slots); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
    const id = slots[slot] - 1;
    const start = starts[id];
    if (starts[id + 1] - start !== text.length) continue;
    let same = 0;
    while (same < text.length && characters[start + same] === text.charCodeAt(same)) same++;
    if (same === text.length) return id;
  }
  return -1;
}

export function stringAt({ characters, starts }: StringTable, id: number): string {
  // Making a Buffer costs more than joining a word's few characters.
  if (starts[id + 1] - starts[id] <= 12) {
    let text = "";
    for (let at = starts[id]; at < starts[id + 1]; at++) text += String.fromCharCode(characters[at]);
    return text;
  }
  const bytes = 2 * (starts[id + 1] - starts[id]);
  return Buffer.from(characters.buffer, characters.byteOffset + 2 * starts[id], bytes).toString("utf16le");
}

export function stringCount({ starts }: StringTable): number {
  return starts.length - 1;
}
