/** A word without some of its attached particles. */
export interface Host {
  letters: string;
  prefixed: boolean;
  suffixed: boolean;
  /** Its article was taken off. */
  wasDefinite: boolean;
  /** How many letters of the whole word stand before it. */
  offset: number;
}

// Particles are told from a word's own letters by the mushaf's vowels: the وَ of وَعۡد is no "and", since no word starts
// with a sukun.
const CONJUNCTION = /^(?:أَ)?[وف]َ(?!ٰ|ا[^ْ]|[^ل]ۡ)/;
/** The hamza of a question, before an imperfect verb or an oath: أتأمرون, أبالله. */
const ASKS = /^أَ(?:[يتن][َُ](?![اىي]|ٰ)|بِٱ)/;
const PREPOSITION = /^(?:بِ|كَ|لَ|لِ|لۡ(?=[يتن])|سَ(?=[يتنأ]))(?!ٰ|[^ل]ۡ|[اىي](?![َُِ]))/;
const ARTICLE = /^ٱل(?:ۡ|(?![\u064e-\u0650]))/;
const NUNATION = /[\u064b-\u064d\u0656\u0657\u065e]|[\u064e-\u0650][\u06e2\u06ed]/;

const THIRD_PERSON = ["هما", "هم", "هن", "ها", "ه"];
const PRONOUNS = [...THIRD_PERSON, "كما", "كم", "كن", "ك", "نا", "ني", "ي"];
/** A verb may take two objects: أسقيناكموه. */
const SUFFIXES = [...PRONOUNS, ...["كمو", "ك", "ني"].flatMap((first) => THIRD_PERSON.map((second) => first + second))];

/** What a last letter was before a pronoun joined it: رحمته, هداهم, عليكم, قتلوه, سألتموه, آباؤهم. */
const RESTORED: [RegExp, string][] = [
  [/ت$/, "ة"],
  [/ا$/, "ى"],
  [/(?<=^(?:عل|إل|لد))ي$/, "ى"],
  [/(?<=..)و$/, "وا"],
  [/تمو$/, "تم"],
  [/[ؤئ]$/, "ء"],
];

function withoutPrefixes(letters: string, mushafWord: string): { hosts: Host[]; definite: boolean } {
  const hosts: Host[] = [];
  const add = (host: string, offset: number, wasDefinite = false): void => {
    hosts.push({ letters: host, prefixed: host !== letters, suffixed: false, wasDefinite, offset });
  };
  add(letters, 0);
  let rest = mushafWord.replaceAll("\u0651", "");
  let offset = 0;
  for (const particle of [ASKS.test(mushafWord) ? /^أَ/ : CONJUNCTION, PREPOSITION]) {
    const found = particle.exec(rest)?.[0];
    if (!found) continue;
    rest = rest.slice(found.length);
    offset += found.length / 2;
    // After ل the article loses its alef, and before another ل its lam too.
    if (found[0] === "ل" && /^ل(?:ۡ|[^\u064e-\u0650]|َ(?:ه|ذ|ت|يۡل))/.test(rest)) {
      const whole = /^لَ[هي]/.test(rest) ? `ال${letters.slice(offset)}` : `ا${letters.slice(offset)}`;
      add(whole, offset);
      if (!rest.startsWith("لَ")) add(letters.slice(offset + 1), offset + 1, true);
      return { hosts, definite: true };
    }
    add(letters.slice(offset), offset);
  }
  if (rest.startsWith("تَٱللَ")) add(letters.slice(offset + 1), offset + 1);
  const bare = letters.slice(offset + 2);
  if ((ARTICLE.test(rest) && !rest.startsWith("ٱللَه")) || rest.startsWith("ٱلَيۡل")) add(bare, offset + 2, true);
  return { hosts, definite: /^(?:تَ)?ٱل/.test(rest) };
}

/** A spelling of a word of the mushaf, and what is left of it without its conjunction, preposition, article or pronouns. */
export function hostsOf(letters: string, mushafWord: string): Host[] {
  const { hosts, definite } = withoutPrefixes(letters, mushafWord);
  if (definite) return hosts.filter((host) => host.letters.length > 1 || !host.prefixed);
  const suffixes = NUNATION.test(mushafWord) ? ["ا"] : SUFFIXES;
  for (const host of [...hosts]) {
    for (const suffix of suffixes) {
      if (!host.letters.endsWith(suffix)) continue;
      const stem = host.letters.slice(0, -suffix.length);
      const restored = suffix === "ا" ? [] : RESTORED.map(([end, was]) => stem.replace(end, was));
      for (const each of new Set([stem, ...restored])) hosts.push({ ...host, letters: each, suffixed: true });
    }
    // The mushaf writes some nouns with an open ta: رحمت.
    if (/\u064eت[\u064b-\u0650\u0656\u0657\u065e]/.test(mushafWord.replace(/[\u06d6-\u06dc]$/, "").slice(-3)))
      hosts.push({ ...host, letters: host.letters.replace(/ت$/, "ة") });
  }
  return hosts.filter((host) => host.letters.length > 1 || host.letters === letters);
}
