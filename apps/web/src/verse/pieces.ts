import type { Span } from "../state/api.ts";

export interface Piece {
  text: string;
  start: number;
  marked: boolean;
}

/** Holds where a cut would part joined letters, a letter from its marks, or the halves of a character. */
const INSEPARABLE = /(?=\p{M})|(?<=[\p{scx=Arabic}\p{M}])(?<!\p{P})(?=\p{scx=Arabic})(?!\p{P})/uy;

function isInseparable(text: string, at: number): boolean {
  if (at <= 0 || at >= text.length) return false;
  INSEPARABLE.lastIndex = at;
  return (text.codePointAt(at - 1) as number) > 0xffff || INSEPARABLE.test(text);
}

/** Cuts a text at the edges of its spans, each widened to whole Arabic words. The pieces join up to the same text. */
export function piecesOf(text: string, spans: readonly Span[]): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  const cut = (end: number, marked: boolean): void => {
    if (end > done) pieces.push({ text: text.slice(done, end), start: done, marked });
    done = Math.max(done, end);
  };
  for (let { start, end } of spans) {
    end = Math.min(end, text.length);
    if (end <= Math.max(start, 0)) continue;
    while (isInseparable(text, start)) start--;
    while (isInseparable(text, end)) end++;
    cut(start, false);
    cut(end, true);
  }
  cut(text.length, false);
  return pieces;
}

/** Spans as offsets into the part of their text that begins at `origin`. */
export function spansFrom(origin: number, spans: readonly Span[]): Span[] {
  return spans.map(({ start, end }) => ({ start: start - origin, end: end - origin }));
}
