import { documentArray, documentFrequency, type Postings } from "./postings.ts";

/** The weighted sum of postings over the same documents and vocabulary. */
export function mergePostings(parts: readonly Postings[], factors: readonly number[] = []): Postings {
  const { documentCount } = parts[0];
  const termCount = Math.max(...parts.map(({ starts }) => starts.length - 1));
  const room = parts.reduce((sum, { documents }) => sum + documents.length, 0);
  const starts = new Uint32Array(termCount + 1);
  const documents = documentArray(documentCount, room);
  const values = new Float32Array(room);
  const sums = new Float64Array(documentCount);
  const seenFor = new Int32Array(documentCount).fill(-1);
  let size = 0;
  for (let term = 0; term < termCount; term++) {
    let holders = 0;
    for (let part = 0; part < parts.length; part++) {
      const from = parts[part];
      if (documentFrequency(from, term) === 0) continue;
      holders++;
      const factor = factors[part] ?? 1;
      for (let at = from.starts[term], end = from.starts[term + 1]; at < end; at++) {
        const document = from.documents[at];
        if (seenFor[document] !== term) {
          seenFor[document] = term;
          sums[document] = 0;
          documents[size++] = document;
        }
        sums[document] += factor * from.values[at];
      }
    }
    if (holders > 1) documents.subarray(starts[term], size).sort();
    for (let at = starts[term]; at < size; at++) values[at] = sums[documents[at]];
    starts[term + 1] = size;
  }
  return { documentCount, starts, documents: documents.slice(0, size), values: values.slice(0, size) };
}
