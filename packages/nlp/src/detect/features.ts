/** A hashed bag of letter runs, as in fastText: each bucket has a short vector, and each language one to match. */
export const BUCKETS = 24_576;
export const DIMENSIONS = 16;

const LONGEST_RUN = 4;
const SPACE = 32;
const PRIME = 0x01000193;

/** The bucket of each run of up to four letters, word edges included, and of each whole word. */
export function featuresOf(words: readonly string[]): number[] {
  const features: number[] = [];
  const bucketOf = (hash: number): number => (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 7) % BUCKETS;
  for (const word of words) {
    let whole = 1;
    for (let start = -1; start < word.length; start++) {
      let hash = 0x811c9dc5;
      for (let at = start; at < start + LONGEST_RUN && at <= word.length; at++) {
        hash = Math.imul(hash ^ (word.charCodeAt(at) || SPACE), PRIME);
        if (at >= 0) features.push(bucketOf(hash));
      }
      whole = Math.imul(whole ^ (word.charCodeAt(start) || SPACE), PRIME);
    }
    features.push(bucketOf(whole), bucketOf(whole + 1), bucketOf(whole + 2));
  }
  return features;
}

/** The scripts that several of the languages share. The first of each is chosen when in doubt. */
export const LANGUAGES_OF = {
  Latin: "en az ber bs cs de es fr ha id it ms nl no pl pt ro so sq sv sw tr uz",
  Arabic: "ar fa ku ps sd ug ur",
  Cyrillic: "ru bg tg tt uz",
} as const;

export type SharedScript = keyof typeof LANGUAGES_OF;

const WORDS: Record<SharedScript, RegExp> = {
  Latin: /[a-zß-öø-ɏɐ-ʯḀ-ỿ]+/g,
  Arabic: /[ء-يٱ-ۓە]+/g,
  Cyrillic: /[Ѐ-ӿ]+/g,
};

/** The words of one script in lower case, without vowel marks and apostrophes. */
export function wordsIn(text: string, script: SharedScript): string[] {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u0307\u064b-\u065f\u0670\u06d6-\u06ed]|[\u0640'‘’ʻʼʾʿ`]/g, "");
  return plain.match(WORDS[script]) ?? [];
}
