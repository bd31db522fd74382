import type { Verse } from "@parms/engine";

/** Every verse in two editions, which is about 10 MB. */
const MOST_KEPT = 12_500;

/** UTF-8 held one byte to a character, so that pieces join and become a buffer by plain copying. */
function bytesOf(value: object): string {
  const json = JSON.stringify(value);
  return Buffer.byteLength(json) === json.length ? json : Buffer.from(json).toString("latin1");
}

function opened(value: object): string {
  const bytes = bytesOf(value);
  return bytes === "{}" ? "{" : `${bytes.slice(0, -1)},`;
}

/**
 * Makes an encoder for results that list verses under `field`. It gives the same JSON as `JSON.stringify`
 * in half the time, by escaping and encoding each verse's texts once.
 */
export function verseListEncoder(): (result: object, field: string) => Buffer<ArrayBuffer> {
  const kept = new Map<string, { arabic: string; text?: string; bytes: string }>();
  function encodeVerse(item: Verse): string {
    const { ref, sura, aya, juz, page, suraName, suraArabicName, arabic, translation, ...own } = item;
    const rest = bytesOf(own);
    if (arabic === undefined || rest === "{}") return bytesOf(item);
    const key = `${ref} ${translation?.edition}`;
    let fixed = kept.get(key);
    if (fixed?.arabic !== arabic || fixed.text !== translation?.text) {
      if (kept.size >= MOST_KEPT) kept.clear();
      const bytes = opened({ ref, sura, aya, juz, page, suraName, suraArabicName, arabic, translation });
      fixed = { arabic, text: translation?.text, bytes };
      kept.set(key, fixed);
    }
    return fixed.bytes + rest.slice(1);
  }
  return (result, field) => {
    const verses = (result as Record<string, Verse[]>)[field].map(encodeVerse);
    return Buffer.from(`${opened({ ...result, [field]: undefined })}"${field}":[${verses.join(",")}]}`, "latin1");
  };
}
