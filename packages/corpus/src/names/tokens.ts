/** A piece of a reference. Words are folded; a `join` is a colon or the like, a `range` a dash, a `list` a comma. */
export interface Token {
  kind: "word" | "number" | "join" | "range" | "list" | "bracket" | "other";
  text: string;
  start: number;
  end: number;
}

const CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщыэюяқҳғ";
const ITS_LATIN = "a b v g d e yo j z i y k l m n o p r s t u f h ts ch sh sh i e yu ya q h gh";

/** Letters that keyboards interchange, once hamza and madda have been taken off their seats. */
const ARABIC_FORMS: Record<string, string> = {
  ٱ: "ا",
  ى: "ي",
  ی: "ي",
  ے: "ي",
  ک: "ك",
  ة: "ه",
  ۃ: "ه",
  ہ: "ه",
  ھ: "ه",
  ە: "ه",
};

function foldLetter(letter: string): string {
  if (CYRILLIC.includes(letter)) return ITS_LATIN.split(" ")[CYRILLIC.indexOf(letter)];
  if (letter === "ı") return "i";
  if (letter === "ə") return "e";
  return (
    ARABIC_FORMS[letter] ??
    (/[ءـъьʻʼʾʿ'`´‘’]|[\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]/.test(letter) ? "" : letter)
  );
}

/** Lower case, without accents, vowel marks or apostrophes. Cyrillic becomes Latin. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  return /^[a-z]*$/.test(lower)
    ? lower
    : lower
        .normalize("NFKD")
        .replace(/(?<=[лк])я/g, "а")
        .replace(/[^a-z]/g, foldLetter);
}

/** Arabic-Indic, Persian, Devanagari and Bengali digits, each set from its zero. */
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xff10];
export const DIGIT = "0-9٠-٩۰-۹०-९০-৯０-９";

function foldDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZEROS.findLast((zero) => zero <= code) as number));
}

// Ranges instead of Unicode properties, which take a millisecond to compile.
const LETTER =
  "A-Za-zÀ-ÖØ-öø-əʻʼʾʿ\u0300-\u036fЀ-ӿ\u0610-\u061aء-\u065f\u0670-\u06d3\u06d5-\u06dc\u06df-\u06edḀ-ỿﭐ-ﴽﹰ-ﻼ'`´‘’";
const DASH = "\\-‐‑‒–—−~";

/** In the order of {@link KINDS}. Spaces, direction marks, quotes and hyphens inside names are skipped, and Arabic's joined "and" is cut off. */
const TOKEN = new RegExp(
  [
    `(و(?=ال|سور)|[${LETTER}]+)(?:[${DASH}_](?=[${LETTER}]))?`,
    `([${DIGIT}]+)`,
    "([:：./\\\\٫_#])",
    `([${DASH}]+)`,
    "([,،;؛&+\\n])",
    "([()[\\]{}﴾﴿])",
    '([^\\s"“”«»\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069])',
  ].join("|"),
  "g",
);
const KINDS = ["word", "number", "join", "range", "list", "bracket", "other"] as const;

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    let group = 1;
    while (match[group] === undefined) group++;
    const [kind, typed] = [KINDS[group - 1], match[group]];
    const folded = kind === "word" ? foldWord(typed) : kind === "number" ? typed.replace(/\D/g, foldDigit) : typed;
    if (folded) tokens.push({ kind, text: folded, start: match.index, end: match.index + typed.length });
  }
  return tokens;
}
