// The figures of Aisha Jilani's thesis (University of Huddersfield, 2013), chapter 5.
import type { Preset } from "@parms/engine";

/** The twelve translation modes in the thesis's order. Its Khan and its Hilali are one text. */
export const MODES = [
  ["Maulana", "en.maulana"],
  ["Pickthall", "en.pickthall"],
  ["Yusuf Ali", "en.yusufali"],
  ["Sher Ali", "en.sherali"],
  ["Sarwar", "en.sarwar"],
  ["Shakir", "en.shakir"],
  ["Khalifa", "en.khalifa"],
  ["Khan", "en.hilali"],
  ["Hilali", "en.hilali"],
  ["Farid-ul-Haq", "en.ahmedraza"],
  ["Side by side", "side-by-side"],
  ["Merged", "merged"],
] as const;

export const MEASURES = {
  accuracy: "Accuracy",
  precision: "Precision",
  recall: "Recall",
  map: "MAP",
  mrr: "MRR",
} as const;
export type Measure = keyof typeof MEASURES;

/** Tables 5.1, 5.2, 5.4 and 5.6, a figure for each of the modes. Our copy of the thesis lacks the other five tables. */
const TABLES: Record<string, Partial<Record<Measure, readonly number[]>>> = {
  "sps@1": {
    accuracy: [0.03, 0.04, 0.03, 0.03, 0.02, 0.03, 0.01, 0.02, 0.02, 0.04, 0.02, 0.04],
    precision: [0.03, 0.04, 0.03, 0.03, 0.02, 0.03, 0.01, 0.02, 0.02, 0.04, 0.02, 0.04],
    recall: [0.0192, 0.0256, 0.0192, 0.0192, 0.0128, 0.0192, 0.0064, 0.0128, 0.0128, 0.0256, 0.0128, 0.0256],
    map: [0.03, 0.04, 0.03, 0.03, 0.02, 0.03, 0.01, 0.02, 0.02, 0.04, 0.02, 0.04],
  },
  "sps@5": {
    accuracy: [0.06, 0.1, 0.08, 0.07, 0.09, 0.05, 0.07, 0.09, 0.09, 0.05, 0.05, 0.08],
    precision: [0.06, 0.1, 0.08, 0.07, 0.09, 0.05, 0.07, 0.09, 0.09, 0.05, 0.05, 0.08],
    recall: [0.0385, 0.0641, 0.0513, 0.0449, 0.0577, 0.0321, 0.0449, 0.0577, 0.0577, 0.0321, 0.0321, 0.0513],
    map: [0.0395, 0.0573, 0.0462, 0.0425, 0.0412, 0.0375, 0.0303, 0.0445, 0.0445, 0.0433, 0.0293, 0.0528],
    mrr: [0.6583, 0.5733, 0.5771, 0.6071, 0.4574, 0.75, 0.4333, 0.4944, 0.4944, 0.8667, 0.5567, 0.6604],
  },
  "bps@1": {
    accuracy: [0.17, 0.09, 0.13, 0.1, 0.22, 0.17, 0.15, 0.15, 0.15, 0.22, 0.26, 0.25],
    precision: [0.1735, 0.0918, 0.1327, 0.102, 0.2245, 0.1735, 0.1531, 0.1515, 0.1515, 0.2222, 0.2626, 0.2525],
    recall: [0.109, 0.0577, 0.0833, 0.0641, 0.141, 0.109, 0.0962, 0.0962, 0.0962, 0.141, 0.1667, 0.1603],
    map: [0.17, 0.09, 0.13, 0.1, 0.22, 0.17, 0.15, 0.15, 0.15, 0.22, 0.26, 0.25],
  },
  "bps@10": {
    accuracy: [0.34, 0.36, 0.42, 0.45, 0.43, 0.34, 0.37, 0.45, 0.44, 0.43, 0.51, 0.57],
    // biome-ignore lint/suspicious/noApproximativeNumericConstant: 0.4343 is 43 in 99.
    precision: [0.3469, 0.3673, 0.4286, 0.4592, 0.4388, 0.3469, 0.3776, 0.4545, 0.4444, 0.4343, 0.5152, 0.5758],
    recall: [0.2372, 0.2628, 0.3205, 0.3141, 0.3077, 0.2308, 0.25, 0.3269, 0.3205, 0.3077, 0.3782, 0.4231],
    map: [0.2085, 0.1484, 0.2194, 0.2045, 0.2765, 0.2169, 0.2197, 0.2244, 0.2263, 0.2601, 0.3092, 0.3343],
    mrr: [0.6148, 0.4147, 0.5315, 0.4498, 0.6582, 0.6337, 0.6012, 0.5058, 0.522, 0.6292, 0.6359, 0.5984],
  },
};

/** Section 5.3.2: accuracy at 10 on Shakir with WordNet, then with QurAna, then with QurTerms too. */
export const STAGES = [0.38, 0.44, 0.5];
/** Section 5.3.2: accuracy at 10 of EPS on the merged translations, without and with re-ranking. */
export const RERANKING = [0.63, 0.35];

/** Section 5.1, which names no translation or cut-off. Its best figure is that of the merged translations at 10. */
export const PRELIMINARY: Record<string, number> = {
  "sps:weight=tf": 0.15,
  "sps:weight=idf": 0.49,
  "sps:weight=okapi": 0.29,
  "bps:weight=tf-idf": 0.5,
  "eps:weight=tf": 0.5,
  "eps:weight=tf-idf": 0.57,
  "eps:weight=okapi": 0.58,
  "eps:weight=okapi,similarity=cosine": 0.52,
  "eps:wordnet=both": 0.46,
};

export function published(preset: Preset, cutoff: number, mode: number, measure: Measure): number | undefined {
  const best = preset === "eps" && cutoff === 10 && MODES[mode][1] === "merged" && measure === "accuracy";
  return best ? RERANKING[0] : TABLES[`${preset}@${cutoff}`]?.[measure]?.[mode];
}
