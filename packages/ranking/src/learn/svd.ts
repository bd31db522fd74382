import { createRequire } from "node:module";
import type { Random } from "@parms/common";
import type { Matrix } from "ml-matrix";
import type { Postings } from "../postings/postings.ts";

const ROUNDS = 3;
const NEGLIGIBLE = 1e-10;

/** A Aᵀ B, where A is sparse with a row for each term. */
function timesGram({ starts, documents, values, documentCount }: Postings, dense: number[][]): Float64Array[] {
  const width = dense[0].length;
  const middle = new Float64Array(documentCount * width);
  for (let term = 0; term + 1 < starts.length; term++) {
    const row = Float64Array.from(dense[term]);
    for (let at = starts[term]; at < starts[term + 1]; at++) {
      const value = values[at];
      for (let column = 0, to = documents[at] * width; column < width; column++) middle[to++] += value * row[column];
    }
  }
  return dense.map((_, term) => {
    const row = new Float64Array(width);
    for (let at = starts[term]; at < starts[term + 1]; at++) {
      const value = values[at];
      for (let column = 0, from = documents[at] * width; column < width; column++)
        row[column] += value * middle[from++];
    }
    return row;
  });
}

/** The leading left singular vectors of a sparse matrix, a row for each term, by randomised subspace iteration. */
export function leftSingularVectors(sparse: Postings, termCount: number, rank: number, random: Random): Float32Array {
  const library: typeof import("ml-matrix") = createRequire(import.meta.url)("ml-matrix");
  let basis: Matrix = library.Matrix.rand(termCount, rank, { random }).sub(0.5);
  for (let round = 0; round < ROUNDS; round++) {
    const spanned = new library.Matrix(timesGram(sparse, basis.to2DArray()));
    const gram = spanned.transpose().mmul(spanned);
    const { realEigenvalues, eigenvectorMatrix } = new library.EigenvalueDecomposition(gram, { assumeSymmetric: true });
    // A small corpus has fewer directions than were asked for.
    const least = NEGLIGIBLE * Math.max(...realEigenvalues);
    const scales = realEigenvalues.map((value) => (value > least ? value ** -0.5 : 0));
    basis = spanned.mmul(eigenvectorMatrix.mulRowVector(scales));
  }
  return Float32Array.from(basis.to1DArray());
}
