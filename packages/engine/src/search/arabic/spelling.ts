const BARE = /^[ء-غف-ي]*$/;
const MARKS = /[\p{M}\p{Cf}\u0640\u06e5\u06e6]/gu;

/** Persian, Urdu, Pashto and Sindhi keyboards. Their ی and ہ each stand for two Arabic letters, and stay. */
const KEYBOARD: Record<string, string> = {
  ٱ: "ا",
  ک: "ك",
  ڪ: "ك",
  ګ: "ك",
  ۃ: "ة",
  ۀ: "ة",
  ۂ: "ة",
  ھ: "ه",
  ە: "ہ",
  ے: "ی",
  ې: "ی",
  ۍ: "ی",
  ۓ: "ئ",
  ں: "ن",
};
const AMBIGUOUS: Record<string, string> = { ی: "يى", ہ: "هة" };

/** The letters of a word, without its marks and in the Arabic keyboard's forms. */
export function lettersOf(word: string): string {
  if (BARE.test(word)) return word;
  return (
    word
      .replace(/[\ufb50-\ufefc]+/g, (shaped) => shaped.normalize("NFKC"))
      // A madda that is a mark of its own only lengthens, except at the start of a word.
      .replace(/^ا\u0653/, "آ")
      .replaceAll("\u0653", "")
      .replace(/[یى](?=\p{M}*[\u0654\u0655])/gu, "ي")
      // Some editions of the mushaf leave the dots off a final ya.
      .replace(/(?<=\u0650\u0651?)ى|ى(?=[\u064c-\u0652\u06e1])/g, "ي")
      .normalize("NFC")
      .replace(/[\u0654\u0655]/g, "ء")
      .replace(MARKS, "")
      .replace(/[^ء-ي]/g, (letter) => KEYBOARD[letter] ?? letter)
  );
}

const LOOK_ALIKES: Record<string, string> = { أ: "ا", إ: "ا", آ: "ا", ى: "ي", ی: "ي", ة: "ه", ہ: "ه", ؤ: "ء", ئ: "ء" };

/** One key for all the spellings that people confuse. It finds candidates; {@link likeness} then tells them apart. */
export function keyOf(letters: string): string {
  return letters.replace(/[أإآىیةہؤئ]/g, (letter) => LOOK_ALIKES[letter]);
}

/** How near a spelling is to what was typed, the nearest first. */
export const SAME = 0;
export const HAMZA_OMITTED = 1;
export const AS_IN_MUSHAF = 2;
export const LOOK_ALIKE = 3;
export const OTHER_VOWELS = 4;

/** Compares two spellings that have the same key. */
export function likeness(typed: string, spelling: string): number {
  let worst = SAME;
  for (let at = 0; at < typed.length; at++) {
    if (typed[at] === spelling[at] || AMBIGUOUS[typed[at]]?.includes(spelling[at])) continue;
    if (typed[at] !== "ا") return LOOK_ALIKE;
    worst = HAMZA_OMITTED;
  }
  return worst;
}

/** How people spell by ear, each with what the Quran may have there: الزنا, هؤلا, تقربو, رويا, يئتي, جناة, ءاتاه. */
const BY_EAR: [RegExp, string[]][] = [
  [/(?<=..)ا$/g, ["ى", "اء"]],
  [/(?<=..)[ىی]$/g, ["ا"]],
  [/(?<=..)و$/g, ["وا"]],
  [/(?<=..)وا$/g, ["و"]],
  [/(?<=.ا)ة$/g, ["ت"]],
  [/ءا/g, ["آ"]],
  [/(?<=.)[ئؤ]/g, ["أ"]],
  [/(?<=.)أ/g, ["ئ"]],
  [/(?<=.)[يیو](?=.)/g, ["ئ"]],
];

/** Some letters with one such habit undone, the likeliest first. */
export function respellingsOf(letters: string): string[] {
  return BY_EAR.flatMap(([habit, ways]) =>
    [...letters.matchAll(habit)].flatMap(({ 0: typed, index }) =>
      ways.map((way) => letters.slice(0, index) + way + letters.slice(index + typed.length)),
    ),
  );
}

/** Signs of the mushaf that other spellings write in several ways. */
const VARIABLE: [RegExp, string[]][] = [
  [/\u0670(?=\u0653?[^\p{M}])/u, ["", "ا"]],
  [/\u06e5(?=\u0653?[^\p{M}])/u, ["", "و"]],
  [/\u06e6|\u06e7/, ["", "ي"]],
  [/ا\u0652/, ["ا", ""]],
  [/ي\u0652|ي\u06e1(?=ء)/, ["ي", ""]],
  [/(?<=\u0640\p{M}?)\u0654/u, ["ء", ""]],
  [/أ\u0653/, ["آ", "ءا"]],
  [/ص(?=\p{M}+ي\u06e1ط)/u, ["ص", "س"]],
  [/ؤ/, ["ء", "و"]],
  [/ئ/, ["ء", "ي"]],
];
const MOST_SPELLINGS = 16;

/** The ways to write a word of the mushaf in plain letters: ٱلسَّمَٰوَٰتِ gives السموت, السموات, السماوت and السماوات. */
export function spellingsOf(mushafWord: string): string[] {
  const spellings = new Set<string>();
  const write = (done: string, rest: string): void => {
    const found = VARIABLE.map(([sign]) => sign.exec(rest));
    const first = Math.min(...found.map((each) => each?.index ?? rest.length));
    const rule = found.findIndex((each) => each?.index === first);
    if (rule < 0) spellings.add(lettersOf(done + rest));
    else if (spellings.size < MOST_SPELLINGS) {
      const after = rest.slice(first + (found[rule] as RegExpExecArray)[0].length);
      for (const way of VARIABLE[rule][1]) write(done + rest.slice(0, first) + way, after);
    }
  };
  spellings.add(lettersOf(mushafWord));
  write("", mushafWord);
  return [...spellings];
}

const VOWEL_OF: Record<string, string> = { "\u064e": "a", "\u064f": "u", "\u0650": "i", "\u0652": "0", "\u06e1": "0" };

/** Whether a word has signs that only the mushaf uses. */
export const isFromMushaf = (word: string): boolean =>
  /ٱ|\u0670|[\u06df-\u06e4]|\u06e5|\u06e6|\u06e7|ا\u0652/.test(word);

export const hasVowels = (word: string): boolean => /[\u064e-\u0652\u0670\u06e1]/.test(word);

/** Each firm consonant with its vowel: `.` if it shows none, and `A` for a long a. Weak letters vary too much to count. */
export function vowelsOf(word: string): string {
  let pattern = "";
  for (const [, letter, marks, next] of word.matchAll(/([بت-غف-هکھہ])(\p{M}*)(?=(ا\u0652|ا|[ىو]\u0670)?)/gu)) {
    const vowel = VOWEL_OF[marks.replace(/[^\u064e-\u0650\u0652\u06e1]/g, "")[0]] ?? ".";
    const long = marks.includes("\u0670") || (next !== undefined && next !== "ا\u0652");
    pattern += keyOf(KEYBOARD[letter] ?? letter) + (long ? "A" : vowel);
  }
  // A weak letter does count where it carries a long a: وَٰسِع is not وَسِع.
  return /[وي]\u0651?\u064e\u0651?[\u0670ا]/.test(word) ? `${pattern}^` : pattern;
}

/** A test of whether a word's vowels agree with those that were typed. A last vowel is a case ending, and is ignored. */
export function vowelTest(typed: string): (vowels: string) => boolean {
  const pattern = vowelsOf(typed.normalize("NFKC")).replace("^", "").replace(/.$/, ".");
  const weakAndLong = /[ويى]\u0651?\u064e\u0651?\u0640?\u0670/.test(typed);
  const agreeing = new RegExp(pattern.replaceAll("a", "[aA.]").replace(/[ui0]/g, "[$&.]"));
  const consonants = new RegExp(pattern.replace(/[aAui0]/g, "."));
  return (vowels) => (!weakAndLong || vowels.endsWith("^")) && (agreeing.test(vowels) || !consonants.test(vowels));
}
