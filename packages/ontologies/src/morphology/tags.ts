/** The parts of speech of the Quranic Arabic Corpus, by tag. */
export const PARTS_OF_SPEECH: Readonly<Record<string, string>> = {
  N: "noun",
  PN: "proper noun",
  ADJ: "adjective",
  IMPN: "imperative verbal noun",
  PRON: "personal pronoun",
  DEM: "demonstrative pronoun",
  REL: "relative pronoun",
  T: "time adverb",
  LOC: "location adverb",
  V: "verb",
  P: "preposition",
  CONJ: "coordinating conjunction",
  SUB: "subordinating conjunction",
  ACC: "accusative particle",
  AMD: "amendment particle",
  ANS: "answer particle",
  AVR: "aversion particle",
  CERT: "particle of certainty",
  COND: "conditional particle",
  EXH: "exhortation particle",
  EXL: "explanation particle",
  EXP: "exceptive particle",
  FUT: "future particle",
  INC: "inceptive particle",
  INT: "particle of interpretation",
  INTG: "interrogative particle",
  NEG: "negative particle",
  PREV: "preventive particle",
  PRO: "prohibition particle",
  RES: "restriction particle",
  RET: "retraction particle",
  SUP: "supplemental particle",
  SUR: "surprise particle",
  INL: "Quranic initials",
};

const FEATURES: Record<string, string> = {
  PERF: "perfect",
  IMPF: "imperfect",
  IMPV: "imperative",
  ACT: "active",
  PASS: "passive",
  PCPL: "participle",
  VN: "verbal noun",
  INDEF: "indefinite",
  NOM: "nominative",
  ACC: "accusative",
  GEN: "genitive",
  "MOOD:JUS": "jussive",
  "MOOD:SUBJ": "subjunctive",
};

const AGREEMENT: Record<string, string> = {
  1: "1st person",
  2: "2nd person",
  3: "3rd person",
  M: "masculine",
  F: "feminine",
  S: "singular",
  D: "dual",
  P: "plural",
};

/** A feature of a stem in words. Those of its prefixes and suffixes give nothing. */
export function describeFeature(feature: string): string | undefined {
  if (/^[123]?[MF]?[SDP]?$/.test(feature)) return [...feature].map((letter) => AGREEMENT[letter]).join(" ");
  return feature.startsWith("(") ? `form ${feature.slice(1, -1)}` : FEATURES[feature];
}
