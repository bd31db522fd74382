import { lazy } from "@parms/common";
import { DIMENSIONS, featuresOf, LANGUAGES_OF, type SharedScript, wordsIn } from "./features.ts";
import { BUCKET_VECTORS, LANGUAGE_VECTORS } from "./profiles.ts";

/** Four bits a number, offset by 8. */
const bucketVectors = lazy(() => Buffer.from(BUCKET_VECTORS, "base64"));

const MOST_WORDS = 60;

/**
 * By how much, in log-odds, another language must beat the script's first, for texts of one word, two, three and
 * more. A lone word is usually a term or a name, which English and Arabic are best placed to answer.
 */
const MARGINS: Record<SharedScript, readonly number[]> = {
  Latin: [11, 4, 2.5, 2],
  Arabic: [6, 4, 3, 2],
  Cyrillic: [2, 1, 0.5, 0.5],
};

/** The likeliest of the languages that are written in `script`. */
export function classify(text: string, script: SharedScript, { favourFirst = true } = {}): string {
  const words = wordsIn(text, script).slice(0, MOST_WORDS);
  const features = featuresOf(words);
  const vectors = bucketVectors();
  const sum = new Float32Array(DIMENSIONS);
  for (const bucket of features) {
    for (let pair = 0; pair < DIMENSIONS / 2; pair++) {
      const byte = vectors[(bucket * DIMENSIONS) / 2 + pair];
      sum[2 * pair] += (byte & 15) - 8;
      sum[2 * pair + 1] += (byte >> 4) - 8;
    }
  }
  const scores = LANGUAGE_VECTORS[script].map(
    (vector) => vector.reduce((total, weight, at) => total + weight * sum[at], 0) / Math.sqrt(features.length || 1),
  );
  if (favourFirst)
    scores[0] += MARGINS[script][Math.min(Math.max(words.filter(({ length }) => length > 1).length, 1), 4) - 1];
  return LANGUAGES_OF[script].split(" ")[scores.indexOf(Math.max(...scores))];
}
