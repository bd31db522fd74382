const UNKNOWN = 0;
const LETTER = 1;
const APOSTROPHE = 2;
const OTHER = 3;

const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** The class of each UTF-16 unit, found at its first use. Surrogates, and so emoji, count as separators. */
const classes = new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (/['`‘’ʻʼʾʿ]/.test(character)) classes[code] = APOSTROPHE;
  // The soft hyphen and the zero-width joiner stand inside words.
  else classes[code] = /[\p{L}\p{N}\p{M}]|\u00ad|\u200d/u.test(character) ? LETTER : OTHER;
  return classes[code];
}

function classOf(code: number): number {
  const known = classes[code];
  return known === UNKNOWN ? classify(code) : known;
}

function hashOf(text: string): number {
  let hash = FNV_OFFSET;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash;
}

type VisitSpan = (start: number, end: number, hash: number) => void;

/**
 * Finds runs of letters, with any apostrophes between them (`Qur'an`). Each comes with a hash
 * instead of as a string, so that a word seen before costs no allocation.
 */
export function forEachWord(text: string, segmenter: Intl.Segmenter | undefined, visit: VisitSpan): void {
  const { length } = text;
  for (let at = 0; at < length; at++) {
    if (classOf(text.charCodeAt(at)) !== LETTER) continue;
    const start = at;
    let hash = FNV_OFFSET;
    for (; at < length; at++) {
      const code = text.charCodeAt(at);
      const kind = classOf(code);
      if (kind !== LETTER && (kind === OTHER || at + 1 === length || classOf(text.charCodeAt(at + 1)) !== LETTER))
        break;
      hash = Math.imul(hash ^ code, FNV_PRIME);
    }
    if (!segmenter) visit(start, at, hash);
    else {
      for (const { segment, index } of segmenter.segment(text.slice(start, at))) {
        visit(start + index, start + index + segment.length, hashOf(segment));
      }
    }
  }
}
