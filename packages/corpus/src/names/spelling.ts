/**
 * A name is listed once, in a plain scholarly spelling, and stands for all the ways that English, Urdu, Indonesian,
 * Turkish, French and Russian writers spell those sounds. Capitals are long vowels and emphatic consonants, and a
 * hyphen is a place where an article or a linking vowel may stand. A full stop parts two letters that are not one sound.
 */
const SOUNDS: Record<string, string> = {
  th: "(?:t[hs]?|s)",
  dh: "(?:d[hz]?|z|th)",
  sh: "(?:s[hy]?|s?ch)",
  kh: "(?:kh?|h|x)",
  gh: "gh?",
  aw: "(?:[aeo][wuv]|ao|oo?)",
  ay: "(?:[ae][iy]{1,3}|ae)",
  a: "(?:aa?|e|o)",
  A: "(?:a{1,3}|e|oo?)",
  i: "(?:ii?|ee?)",
  I: "(?:ii?|ee?|ie|[ie]?y)",
  u: "(?:uu?|o[ou]?)",
  U: "(?:uu?|o[ou]?)",
  S: "(?:s[sh]?)",
  D: "(?:d[hl]?|z)",
  T: "th?",
  j: "(?:d?j|c|dz)",
  q: "[qk]",
  k: "[kq]",
  ".": "",
  s: "ss?",
  m: "mm?",
  f: "ff?",
  w: "(?:[wv]|ou)",
  y: "[yi]{0,2}",
  "-": "[aeiou]{0,2}[lnrstdz]?",
};

const SOUND = /[tdskg]h|a[wy](?![aAiIuU])|./g;
const isVowel = (sound: string): boolean => /^(?:[aiuAIU]|a[wy])$/.test(sound);

function soundPattern(sound: string, at: number, sounds: string[]): string {
  const [previous, next] = [sounds[at - 1], sounds[at + 1]];
  const usual = SOUNDS[sound] ?? sound;
  if (sound === previous) return `(?:${usual})?`;
  if (sound === "n" && next === "b") return "[nm]";
  if (next === undefined) {
    if (sound === "a" || sound === "A") return `${usual}[${sound === "a" ? "ht" : "h"}]?`;
    // A closing cluster is eased with a vowel, inside or after it: Fajar, Kahfi.
    if (!isVowel(sound) && !isVowel(previous)) return `(?:[aei]${usual}|${usual}[iu]?)`;
  }
  // A short vowel after the first is dropped or changed at will: Baqra, Mujadala.
  if (!/^[aiu]$/.test(sound) || next === undefined || !sounds.slice(0, at).some(isVowel)) return usual;
  return isVowel(previous) ? "[aeiouy]{1,2}" : `(?:${usual}|[aeiuy])?`;
}

/** Matches the folded spellings of `name`. The first group is the article or linking vowel before it, if any. */
export function spellingsOf(name: string): RegExp {
  const sounds = name.match(SOUND) as string[];
  const assimilated = /^[tdszrnTDS]/.test(name) ? `|${SOUNDS[sounds[0]] ?? sounds[0]}|[tdsz]` : "";
  return new RegExp(`^([aeiou]{1,2}(?:l${assimilated})|l|[aeiou]{0,2}?)${sounds.map(soundPattern).join("")}$`);
}

/** The consonants that all spellings of a name share, with or without its article. It narrows the names to try. */
export function skeletonOf(spelling: string): string {
  let skeleton = "";
  const length = /[aeiou]t$/.test(spelling) ? spelling.length - 1 : spelling.length;
  for (let at = 0; at < length; at++) {
    const letter = spelling[at];
    const group = "bfr".includes(letter) ? letter : "mn".includes(letter) ? "n" : "cdjstz".includes(letter) ? "s" : "";
    if (!skeleton.endsWith(group)) skeleton += group;
  }
  return skeleton;
}

/** Without the doubling that shows length: Nooh and Nuh are the same, but Noah is not. */
export function plainSpelling(spelling: string): string {
  return spelling
    .replaceAll(".", "")
    .replaceAll("ee", "i")
    .replace(/o[ou]/g, "u")
    .replace(/(.)\1/g, "$1")
    .replace(/ah$/, "a");
}
