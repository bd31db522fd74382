/** `single` is the merged mode with one edition, so it needs no code of its own. */
export type CorpusMode = "single" | "side-by-side" | "merged";

/** Editions of one text as documents to search. Each document stands for one unit, such as a verse. */
export interface ParallelCorpus {
  size: number;
  /** The texts that make up a document. */
  textsOf(document: number): string[];
  unitOf(document: number): number;
}

/** Merged, a unit's editions form one document. Side by side, each is a rival document of its own. */
export function parallelCorpus(editions: readonly (readonly string[])[], mode: CorpusMode): ParallelCorpus {
  const units = editions[0].length;
  const unitOf = (document: number): number => document % units;
  if (mode === "side-by-side") {
    const textsOf = (document: number): string[] => [editions[Math.floor(document / units)][unitOf(document)]];
    return { size: units * editions.length, textsOf, unitOf };
  }
  return { size: units, textsOf: (unit) => editions.map((edition) => edition[unit]), unitOf };
}
