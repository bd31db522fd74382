import { similarities, type Vectors } from "@parms/ranking";

/** Documents and questions as vectors of one kind. */
export interface Space {
  stream: string;
  /** Which fitted weights suit it. */
  kind: "encoder" | "learnt";
  parts: Vectors[];
  place(question: string): Float32Array | Promise<Float32Array>;
}

/** The range of cosines differs between spaces, so nearness counts deviations from their mean. */
export async function nearnessIn({ parts, place }: Space, question: string, size: number): Promise<Float32Array> {
  const vector = await place(question);
  const scores = new Float32Array(size);
  let first = 0;
  for (const part of parts) {
    // Another process may have changed the part between indexing and embedding. The next question sees that.
    const cosines = similarities(part, vector).subarray(0, size - first);
    scores.set(cosines, first);
    first += cosines.length;
  }
  let [sum, squares] = [0, 0];
  for (let at = 0; at < size; at++) {
    sum += scores[at];
    squares += scores[at] * scores[at];
  }
  const mean = sum / size;
  const deviation = Math.sqrt(Math.max(1e-6, squares / size - mean * mean));
  for (let at = 0; at < size; at++) scores[at] = (scores[at] - mean) / deviation;
  return scores;
}
