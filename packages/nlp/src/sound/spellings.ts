import { lazy } from "@parms/common";
import { classOf, codeOf, isVowel, LONG, SOUNDS, soundOf, WEAK } from "./sounds.ts";

/**
 * What each Latin spelling may stand for in English, Indonesian, South Asian, French, Turkish and chat habits, with a
 * cost after each sound; a plain mistake costs ten. `-` is the cost of its standing for nothing. A name that ends
 * in `?` is the second letter of a pair, which may also be a sound of its own (the h of "ashab").
 */
const SPELLINGS: Record<string, string> = {
  a: "a0 A0 i4 u4 ع3 -5",
  i: "i0 A0 ي1 a4 u4 -5",
  u: "u0 A0 و1 a4 i4 -5",
  e: "i1 a1 A0 ي1 u4 -4",
  o: "u1 a0 A1 و1 i4 -5",
  "'": "ء0 ع0 A1 ق6 -1",
  "3": "ع0 ء3",
  b: "ب0",
  c: "ج1 ك2 س2 ص3 ق3 ش3 ث3",
  d: "د0 ض0 ذ2 ظ3",
  f: "ف0",
  g: "غ0 ج2 ق3",
  h: "ه0 ح0 ة4 خ4 -7",
  "h.": "ه0 ح0 ة0 خ4 -3",
  j: "ج0 ز3 ذ3 ظ4 ي5",
  k: "ك0 ق1 خ4 ء5 ع5",
  l: "ل0 L0",
  "l?": "ل0 L0 -2",
  m: "م0 N2",
  mb: "م0 N0",
  n: "ن0 N0 م7",
  "n?": "ن0 N0 -3",
  p: "ف2 ب4",
  q: "ق0 ك2",
  r: "ر0",
  s: "س0 ص0 ث1 ش3 ز5 ذ6",
  t: "ت0 ط0 ة0 ث3",
  v: "و1 ف3",
  w: "و0 u2 -6",
  x: "خ0",
  y: "ي0 i2 -6",
  z: "ز0 ذ0 ظ0 ض2 ج6",
  ch: "خ1 ش1 ح2",
  dh: "ض0 ذ0 ظ0 د2",
  dj: "ج0",
  dl: "ض0 د0 ظ2",
  dz: "ذ0 ظ1 ز2 ض2 ج4 د4",
  gh: "غ0 خ5",
  kh: "خ0 ح3 ك3 ق4 ه6",
  ng: "ن0 N0 ع1",
  sh: "ش0 ص0 س2 ث4",
  st: "س0 ص0 ش3 ث1",
  sy: "ش0 س2 ث3 ص3",
  th: "ث0 ط0 ذ1 ظ2 ت2 ة2",
  ts: "ث0 س3 ص3 ت3 ط3",
  zh: "ظ0 ذ1 ز2 ض2 ج3",
  "g?": "غ0 ع0 -1",
  "h?": "ه0 ح0 -0",
  "s?": "س0 ص0 -0",
  "t?": "ت0 ط0 -3",
  "y?": "ي0 -0",
  "z?": "-0",
};

export const MISTAKE = 10;
const NOTHING = 9;
/** A spelling is looked up under the classes of the sounds that it gives at this cost or less. */
const LIKELY = 3;

/** One letter or pair of letters as it was typed. */
export interface Spelling {
  name: string;
  /** The cost of reading it as each stored sound. */
  costs: Uint8Array;
  /** The cost of reading it as nothing. */
  surplus: number;
  /** The classes of consonant that it is likely to stand for. */
  classes: number[];
  /** Whether it is also likely to stand for no consonant. */
  optional: boolean;
}

function describe(name: string, long: boolean): Spelling {
  const entries = SPELLINGS[name].split(" ").map((entry) => [entry[0], Number(entry[1])] as const);
  const costs = new Uint8Array(256).fill(MISTAKE + (long ? 2 : 0));
  for (const [sound, cost] of entries.filter(([sound]) => sound !== "-")) {
    for (const flags of [0, WEAK]) {
      // Many never mark length, but those who mark it mean it.
      costs[codeOf(sound) | flags] = cost + (long ? 2 : 0);
      costs[codeOf(sound) | flags | LONG] = cost + (long ? 0 : 1);
    }
  }
  const likely = entries.filter(([, cost]) => cost <= LIKELY).map(([sound]) => sound);
  const classes = "aiueo".includes(name) ? [] : [...new Set(likely.map(classOf))].filter((each) => each >= 0);
  const surplus = entries.find(([sound]) => sound === "-")?.[1] ?? NOTHING;
  return { name, costs, surplus, classes, optional: classes.length === 0 || surplus <= LIKELY || likely.includes("ع") };
}

const described = lazy(
  () => new Map(Object.keys(SPELLINGS).map((name) => [name, [describe(name, false), describe(name, true)]])),
);

export function spellingNamed(name: string, long: boolean): Spelling {
  return (described().get(name) as Spelling[])[Number(long)];
}

const UNWRITTEN: Record<string, number> = { ء: 0, A: 0, L: 0, ع: 1, N: 2, "|": 2, و: 6, ي: 6, ه: 7 };

/** For each stored sound, the cost of its having been left out. */
export const omissionCosts = lazy(() =>
  Uint8Array.from({ length: 256 }, (_, code) => {
    if ((code & ~(LONG | WEAK)) >= SOUNDS.length) return MISTAKE;
    return code & WEAK ? 1 : (UNWRITTEN[soundOf(code)] ?? (isVowel(code) ? 5 : NOTHING));
  }),
);
