/** For each term, by number, the documents that hold it in rising order, and a value for each. */
export interface Postings {
  documentCount: number;
  /** Term `t` owns the entries from `starts[t]` to `starts[t + 1]`. */
  starts: Uint32Array;
  documents: Uint16Array | Uint32Array;
  /** Counts at first, and weights after `weigh`. */
  values: Float32Array;
}

export function documentArray(documentCount: number, length: number): Uint16Array | Uint32Array {
  return documentCount <= 0x10000 ? new Uint16Array(length) : new Uint32Array(length);
}

/** Terms that joined the vocabulary after these postings were built are in no document. */
export function documentFrequency({ starts }: Postings, term: number): number {
  return term >= 0 && term + 1 < starts.length ? starts[term + 1] - starts[term] : 0;
}

/** The position of a term's entry for one document, or -1. */
export function entryOf(postings: Postings, term: number, document: number): number {
  const { starts, documents } = postings;
  if (documentFrequency(postings, term) === 0) return -1;
  let low = starts[term];
  let high = starts[term + 1] - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (documents[middle] < document) low = middle + 1;
    else high = middle;
  }
  return documents[low] === document ? low : -1;
}

/** The value of a term in one document, or 0. */
export function valueAt(postings: Postings, term: number, document: number): number {
  const entry = entryOf(postings, term, document);
  return entry < 0 ? 0 : postings.values[entry];
}

/** The sum of each document's values: its length, while they are counts. */
export function documentLengths({ documentCount, documents, values }: Postings): Float64Array {
  const lengths = new Float64Array(documentCount);
  for (let at = 0; at < documents.length; at++) lengths[documents[at]] += values[at];
  return lengths;
}
