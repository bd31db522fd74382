import { type Spelling, spellingNamed } from "./spellings.ts";

/** Letters with marks, and the digits of chat Arabic, in plain letters. */
const PLAIN: Record<string, string> = {
  š: "sh",
  ş: "sh",
  ğ: "gh",
  ġ: "gh",
  ḫ: "kh",
  ṯ: "th",
  ḏ: "dh",
  ǧ: "j",
  ı: "i",
  "2": "'",
  "5": "kh",
  "6": "t",
  "7": "h",
  "8": "gh",
  "9": "s",
};

function plainLetters(text: string): string {
  const lower = text.toLowerCase();
  if (/^[a-z' ]*$/.test(lower)) return lower;
  return lower
    .replace(/[^a-z ]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize("NFKD")
    .replace(/([aiu])[\u0302\u0304]/g, "$1$1")
    .replace(/\p{M}/gu, "")
    .replace(/[`‘’´ʻʼʾʿ]/g, "'");
}

/** Each rule reads some letters as named spellings; `:` marks a long one. The first that fits is taken. */
const RULES: [pattern: string, names: string][] = [
  ["e{2,}|i+y+(?![aeiouy]| y)", "i:"],
  ["o+u+|u+w+(?![aeiouw]| w)", "u:"],
  ["sch", "sh"],
  ["c+h", "ch"],
  ["\\bd+h?l", "dl"],
  ["d+h+", "dh h?"],
  ["d+j", "dj"],
  ["d+l(?=[aiuo])", "dl l?"],
  ["d+z+h?", "dz z?"],
  ["ng(?!h)", "ng g?"],
  ["g+h", "gh h?"],
  ["k+h", "kh h?"],
  ["ph", "f"],
  ["s+h", "sh h?"],
  ["st(?![hs])", "st t?"],
  ["s+y(?=[aeiou]|sy|[^a-z]|$)", "sy y?"],
  ["t+h", "th h?"],
  ["t+s+(?!h)", "ts s?"],
  ["z+h", "zh h?"],
  // The article before a letter that swallows its lam, and a nun before one that swallows the nun.
  ["l(?=[^a-z]*[dnrstz])", "l?"],
  ["n(?=[^a-z]*[lmrwy])", "n?"],
  ["m(?=[^a-z]*b)", "mb"],
  ["h(?![a-z])", "h."],
];
const ANY_RULE = new RegExp(`${RULES.map(([pattern]) => `(${pattern})`).join("|")}|[a-z'3]`, "g");

/** The letter that a spelling doubles with: "n?" and "h." are an n and an h, but "sh" is no s. */
const letterOf = (name: string): string => (name === "mb" ? "m" : name.replace(/[?.]/, ""));

/** Reads Arabic written in Latin letters. Spaces count for nothing, since writers put them anywhere. */
export function readLatin(text: string): Spelling[] {
  const read: Spelling[] = [];
  /** The latest spelling that a repeat would double, and its place. */
  let latest = "";
  let latestAt = 0;
  for (const found of plainLetters(text).matchAll(ANY_RULE)) {
    const rule = found.indexOf(found[0], 1);
    const [marked, second] = rule < 0 ? found : RULES[rule - 1][1].split(" ");
    const long = marked.endsWith(":");
    let name = long ? marked[0] : marked;
    const doubled = letterOf(name) === latest;
    if (doubled) {
      // A doubled letter is surely heard.
      name = latest;
      read.length = latestAt;
    }
    latest = letterOf(name);
    latestAt = read.length;
    read.push(spellingNamed(name, long || doubled));
    if (second) read.push(spellingNamed(second, false));
  }
  return read;
}
