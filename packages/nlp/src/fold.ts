const PLAIN = /^[a-zA-Z0-9]*$/;

/** Lower case, without accents, apostrophes or a possessive: `Qur’ān's` gives `quran`. */
export function foldLatin(word: string): string {
  if (PLAIN.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['`‘’ʼ]s$/, "")
    .replace(/[\u0300-\u036f]|['`‘’ʻʼʾʿ\u00ad]|\u200d/g, "");
}
