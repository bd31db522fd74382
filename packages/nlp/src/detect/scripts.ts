/** Each script's ranges of UTF-16 units. A script that one language has to itself goes by that language's code. */
const SCRIPTS = [
  ["Latin", 0x41, 0x5a],
  ["Latin", 0x61, 0x7a],
  ["Latin", 0xc0, 0x2af],
  ["Cyrillic", 0x400, 0x4ff],
  ["Arabic", 0x621, 0x64a],
  ["Arabic", 0x671, 0x6d3],
  ["dv", 0x780, 0x7b1],
  ["hi", 0x900, 0x963],
  ["bn", 0x980, 0x9e3],
  ["ta", 0xb80, 0xbd7],
  ["ml", 0xd00, 0xd7f],
  ["th", 0xe01, 0xe4e],
  ["am", 0x1200, 0x135a],
  ["ja", 0x3041, 0x30fa],
  ["zh", 0x3400, 0x9fff],
  ["ko", 0xac00, 0xd7a3],
  ["Arabic", 0xfb50, 0xfdef],
  ["Arabic", 0xfe70, 0xfefc],
] as const;

export type Script = (typeof SCRIPTS)[number][0];

/** A sign of these scripts is a syllable or a word, and says as much as several letters. */
const LETTERS_A_SIGN: Partial<Record<Script, number>> = { am: 2, ja: 3, ko: 3, zh: 3 };

/** How much of a text each script holds, in letters, in order of first appearance. */
export function countScripts(text: string): Map<Script, number> {
  const counts = new Map<Script, number>();
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 0x41) continue;
    const script = SCRIPTS.find((range) => code >= range[1] && code <= range[2])?.[0];
    if (script) counts.set(script, (counts.get(script) ?? 0) + (LETTERS_A_SIGN[script] ?? 1));
  }
  const kana = counts.get("ja");
  // Japanese writes with Chinese characters too.
  if (kana) {
    counts.set("ja", kana + (counts.get("zh") ?? 0));
    counts.delete("zh");
  }
  return counts;
}
