import { documentArray, documentFrequency, type Postings } from "./postings.ts";

export interface Alignment {
  /** An entry for each term and document that any part has, with the value 0. */
  union: Postings;
  /** For each part, where each of its entries stands in the union. */
  places: Uint32Array[];
}

/** Lines up postings over the same documents and vocabulary. */
export function alignPostings(parts: readonly Postings[]): Alignment {
  const { documentCount } = parts[0];
  const termCount = Math.max(...parts.map(({ starts }) => starts.length - 1));
  const places = parts.map(({ documents }) => new Uint32Array(documents.length));
  const starts = new Uint32Array(termCount + 1);
  const documents = documentArray(
    documentCount,
    places.reduce((sum, { length }) => sum + length, 0),
  );
  const seenFor = new Int32Array(documentCount).fill(-1);
  const placeOf = new Uint32Array(documentCount);
  let size = 0;
  for (let term = 0; term < termCount; term++) {
    let holders = 0;
    for (const part of parts) {
      if (documentFrequency(part, term) === 0) continue;
      holders++;
      for (let at = part.starts[term], end = part.starts[term + 1]; at < end; at++) {
        const document = part.documents[at];
        if (seenFor[document] !== term) documents[size++] = document;
        seenFor[document] = term;
      }
    }
    starts[term + 1] = size;
    if (holders > 1) documents.subarray(starts[term], size).sort();
    for (let at = starts[term]; at < size; at++) placeOf[documents[at]] = at;
    for (let number = 0; number < parts.length; number++) {
      const part = parts[number];
      if (documentFrequency(part, term) === 0) continue;
      for (let at = part.starts[term], end = part.starts[term + 1]; at < end; at++)
        places[number][at] = placeOf[part.documents[at]];
    }
  }
  return {
    union: { documentCount, starts, documents: documents.slice(0, size), values: new Float32Array(size) },
    places,
  };
}

/** The weighted sum of postings over the same documents and vocabulary. */
export function mergePostings(parts: readonly Postings[], factors: readonly number[] = []): Postings {
  const { union, places } = alignPostings(parts);
  parts.forEach(({ values }, part) => {
    const factor = factors[part] ?? 1;
    for (let at = 0; at < values.length; at++) union.values[places[part][at]] += factor * values[at];
  });
  return union;
}
