import { crc32 } from "node:zlib";
import type { Lists, Postings, StringTable } from "@parms/ranking";
import { QURANA } from "../../data/ontologies.ts";
import { perEngine } from "../../data/resources.ts";
import { readWordVectors, type WordVectors } from "../../fusion/model.ts";
import { gatherLore } from "./gather.ts";

/** What is known of each word of the Quran, by its place in the whole text. Terms are rows of the word vectors. */
export interface Lore {
  /** The distinct folded words, and the one at each place. */
  forms: StringTable;
  formAt: Uint16Array;
  /** The same for words without their weak letters, which every spelling shares, and the places of each. */
  skeletons: StringTable;
  skeletonAt: Uint16Array;
  placesOf: Lists;
  /** For each form, its stem and its root, or -1. */
  formTerms: Int32Array;
  verseAt: Uint16Array;
  traits: Uint32Array;
  /** For each place, the terms with which the commentaries explain it, and those of its pronouns' antecedents. */
  glosses: Lists;
  /** The terms of each line of the question index, and the lines of each verse. */
  lines: Lists;
  verseLines: Lists;
  /** The terms of each verse's own text. */
  verseTerms: Lists;
  /** BM25 weights over the verses: of the text, the question index and the commentaries. */
  streams: Postings[];
  rarity: Float32Array;
  vectorLengths: Float32Array;
}

export interface Knowledge {
  tier: "base" | "packs";
  lore: Lore;
  vectors: WordVectors;
}

const BASE = ["quran.simple", "quran.vowelled", "question-index", "ar.jalalayn", "ar.muyassar"];
const PACKS = [...QURANA, "tafsir.ar.mukhtasar", "tafsir.ar.saadi"];

export const readerTier = perEngine(({ store }): Knowledge["tier"] =>
  PACKS.every((id) => store.has(id)) ? "packs" : "base",
);

export const knowledge = perEngine((resources): Knowledge => {
  const tier = readerTier(resources);
  const vectors = readWordVectors("ar");
  const datasets = tier === "packs" ? [...BASE, ...PACKS] : BASE;
  const settings = crc32(new Uint8Array(vectors.words.scales.slice().buffer));
  const lore = resources.cache.get({ name: "reader", datasets, settings }, () => {
    resources.options.onNote?.("Indexing the words for the reader. This is done once.");
    return gatherLore(resources, vectors, tier === "packs");
  });
  return { tier, lore, vectors };
});
