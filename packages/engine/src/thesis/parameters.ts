import { ParmsError, quoted } from "@parms/common";

/** The thesis's ten translations are nine texts: its Khan and its Hilali are one, and count twice. */
export const THESIS_EDITIONS = [
  "en.hilali",
  "en.maulana",
  "en.pickthall",
  "en.khalifa",
  "en.sarwar",
  "en.shakir",
  "en.sherali",
  "en.yusufali",
  "en.ahmedraza",
  "en.hilali",
] as const;

const BOTH = [false, true] as const;

/** The values of each parameter that has a closed list of them. */
export const PARAMETER_CHOICES = {
  stopWords: BOTH,
  stemming: BOTH,
  stemmer: ["snowball", "porter", "pling"],
  weight: ["tf", "idf", "tf-idf", "okapi", "bm25"],
  wordnet: ["none", "question", "documents", "both"],
  ignoreDuplicates: BOTH,
  resolvePronouns: BOTH,
  translateTerms: BOTH,
  similarity: ["lesk", "cosine"],
  rerank: BOTH,
} as const;

type Choices = { -readonly [Name in keyof typeof PARAMETER_CHOICES]: (typeof PARAMETER_CHOICES)[Name][number] };

/** The twelve parameters of the thesis (4.2). */
export interface ThesisParameters extends Choices {
  /** An English edition, or the thesis's ten as `merged` or `side-by-side`. */
  translation: string;
  cutoff: number;
}

const SPS: ThesisParameters = {
  translation: "merged",
  stopWords: false,
  stemming: false,
  stemmer: "snowball",
  weight: "tf",
  cutoff: 10,
  wordnet: "none",
  ignoreDuplicates: false,
  resolvePronouns: false,
  translateTerms: false,
  similarity: "lesk",
  rerank: false,
};
const BPS: ThesisParameters = { ...SPS, stopWords: true, stemming: true, weight: "idf" };
const EPS: ThesisParameters = {
  ...BPS,
  wordnet: "question",
  ignoreDuplicates: true,
  resolvePronouns: true,
  translateTerms: true,
};

export const PRESETS = { sps: SPS, bps: BPS, eps: EPS } as const;

export type Preset = keyof typeof PRESETS;

function refuse(what: string, value: unknown, choices: readonly unknown[]): never {
  throw new ParmsError(
    "invalid-input",
    `${what} cannot be ${quoted(String(value))}. Choose from: ${choices.join(", ")}.`,
  );
}

/** A preset with some parameters changed, checked. */
export function thesisParameters(preset: Preset = "bps", changes: Partial<ThesisParameters> = {}): ThesisParameters {
  if (!Object.hasOwn(PRESETS, preset)) refuse("The preset", preset, Object.keys(PRESETS));
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(SPS, name)) refuse("A parameter", name, Object.keys(SPS));
    const choices: readonly unknown[] | undefined = PARAMETER_CHOICES[name as keyof Choices];
    if (choices && !choices.includes(value)) refuse(`The parameter ${name}`, value, choices);
  }
  return { ...PRESETS[preset], ...Object.fromEntries(given) };
}
