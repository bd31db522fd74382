const SPACE = 32;

/** trec_eval's order: by falling score, and equal scores by falling id. */
export function bestFirst(ids: string[], scores: ArrayLike<number>): string[] {
  if (ids.every((_, at) => at === 0 || scores[at - 1] > scores[at])) return ids;
  const order = ids.map((_, at) => at).sort((a, b) => scores[b] - scores[a] || (ids[a] < ids[b] ? 1 : -1));
  return order.map((at) => ids[at]);
}

function grown<T extends Uint8Array | Uint32Array | Float64Array>(old: T, larger: T): T {
  larger.set(old);
  return larger;
}

/** One question's lines of a run, kept as bytes and numbers: ten million strings would not fit in a gigabyte. */
export class Hits {
  count = 0;
  private used = 0;
  private bytes: Uint8Array;
  private scores: Float64Array;
  private lines: Uint32Array;
  private hashes: Uint32Array;

  /** Questions tend to have as many lines as the one before, so that is the room to start with. */
  constructor(before?: Hits) {
    const room = before?.count || 4;
    this.bytes = new Uint8Array(Math.ceil((before?.used || 32) * 1.05));
    this.scores = new Float64Array(room);
    this.lines = new Uint32Array(room);
    this.hashes = new Uint32Array(room);
  }

  add(source: Uint8Array, start: number, end: number, score: number, line: number): void {
    if (this.count === this.scores.length) {
      const room = Math.ceil(this.count * 1.5);
      this.scores = grown(this.scores, new Float64Array(room));
      this.lines = grown(this.lines, new Uint32Array(room));
      this.hashes = grown(this.hashes, new Uint32Array(room));
    }
    const needed = this.used + end - start + 1;
    if (needed > this.bytes.length) this.bytes = grown(this.bytes, new Uint8Array(Math.ceil(needed * 1.5)));
    const { bytes } = this;
    let hash = 0x811c9dc5;
    for (let from = start, to = this.used; from < end; from++, to++) {
      bytes[to] = source[from];
      hash = Math.imul(hash ^ source[from], 0x01000193);
    }
    bytes[needed - 1] = SPACE;
    this.used = needed;
    this.scores[this.count] = score;
    this.lines[this.count] = line;
    this.hashes[this.count++] = hash;
  }

  private ids(): string[] {
    return Buffer.from(this.bytes.buffer, 0, this.used - 1)
      .toString()
      .split(" ");
  }

  /** Whether two ids may be the same. Open addressing on their hashes settles it for nearly every question. */
  private mayRepeat(): boolean {
    const bits = 33 - Math.clz32(this.count);
    const slots = new Uint32Array(2 ** bits);
    for (let at = 0; at < this.count; at++) {
      const hash = this.hashes[at] || 1;
      let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - bits);
      for (let steps = 0; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
        if (slots[slot] === hash || ++steps > 200) return true;
      }
      slots[slot] = hash;
    }
    return false;
  }

  /** The first document that is listed a second time. */
  repeated(): { id: string; line: number } | undefined {
    if (!this.mayRepeat()) return undefined;
    const seen = new Set<string>();
    const ids = this.ids();
    const at = ids.findIndex((id, before) => seen.add(id).size === before);
    return at < 0 ? undefined : { id: ids[at], line: this.lines[at] };
  }

  ranked(): string[] {
    return bestFirst(this.ids(), this.scores);
  }
}
