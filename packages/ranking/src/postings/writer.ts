import { documentArray, type Postings } from "./postings.ts";

function doubled<T extends Uint32Array | Float32Array>(array: T, atLeast: number): T {
  const larger = new (array.constructor as new (length: number) => T)(2 * Math.max(array.length, atLeast));
  larger.set(array);
  return larger;
}

/** Counts terms document by document, then turns the counts around into postings. */
export class PostingsWriter {
  #terms = new Uint32Array(1024);
  #counts = new Float32Array(1024);
  /** For each term, one past its latest entry. */
  #latest = new Uint32Array(1024);
  readonly #documentEnds: number[] = [];
  #documentStart = 0;
  #size = 0;
  #termCount = 0;

  /** Counts a term in the current document. */
  add(term: number, count = 1): void {
    if (term >= this.#termCount) {
      this.#termCount = term + 1;
      if (term >= this.#latest.length) this.#latest = doubled(this.#latest, term);
    }
    const latest = this.#latest[term];
    if (latest > this.#documentStart) {
      this.#counts[latest - 1] += count;
      return;
    }
    if (this.#size === this.#terms.length) {
      this.#terms = doubled(this.#terms, 0);
      this.#counts = doubled(this.#counts, 0);
    }
    this.#terms[this.#size] = term;
    this.#counts[this.#size] = count;
    this.#latest[term] = ++this.#size;
  }

  endDocument(): void {
    this.#documentEnds.push(this.#size);
    this.#documentStart = this.#size;
  }

  finish(): Postings {
    const terms = this.#terms;
    const counts = this.#counts;
    const size = this.#size;
    const ends = this.#documentEnds;
    const starts = new Uint32Array(this.#termCount + 1);
    for (let at = 0; at < size; at++) starts[terms[at] + 1]++;
    for (let term = 1; term < starts.length; term++) starts[term] += starts[term - 1];
    const next = starts.slice();
    const documents = documentArray(ends.length, size);
    const values = new Float32Array(size);
    for (let document = 0, at = 0; document < ends.length; document++) {
      for (const end = ends[document]; at < end; at++) {
        const place = next[terms[at]]++;
        documents[place] = document;
        values[place] = counts[at];
      }
    }
    return { documentCount: ends.length, starts, documents, values };
  }
}

/** Turns postings around: for each document, its terms. */
export function transpose({ starts, documents, values }: Postings): Postings {
  const writer = new PostingsWriter();
  for (let term = 0; term + 1 < starts.length; term++) {
    for (let at = starts[term]; at < starts[term + 1]; at++) writer.add(documents[at], values[at]);
    writer.endDocument();
  }
  return writer.finish();
}
