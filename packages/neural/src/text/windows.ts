/** A run of tokens for one pass of a model, and the part of it for which that pass has the most context. */
export interface Window {
  start: number;
  end: number;
  ownStart: number;
  ownEnd: number;
}

/** Covers `count` tokens with windows of at most `size` that share a third. Every token is owned once. */
export function windowsOver(count: number, size: number): Window[] {
  const margin = Math.floor(size / 6);
  const windows: Window[] = [];
  for (let ownStart = 0; ownStart < count; ownStart = windows[windows.length - 1].ownEnd) {
    const start = Math.max(0, Math.min(ownStart - margin, count - size));
    const end = Math.min(count, start + size);
    windows.push({ start, end, ownStart, ownEnd: end === count ? end : end - margin });
  }
  return windows;
}
