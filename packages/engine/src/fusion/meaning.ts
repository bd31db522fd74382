import { VERSE_COUNT } from "@parms/corpus";
import type { Encoder } from "@parms/neural";
import { addVector, dot, normalise, quantise, type Scored, similarities, type Vectors } from "@parms/ranking";
import { DEFAULT_EDITION } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import type { InstalledEncoder } from "../models/index.ts";
import { indexedQuestions } from "../streams/question-index.ts";

/** The verses' English lines, as one encoder sees them. */
interface Embedded {
  /** A verse has its text, then each of its questions. */
  lines: Vectors;
  firstLines: Uint32Array;
  /** The mean of each verse's lines. */
  verses: Vectors;
}

const LINE_TOKENS = 80;
const QUESTION_TOKENS = 128;
/** Lines are encoded a share at a time, so that their floats never add up to much memory. */
const LINES_AT_ONCE = 4096;

async function embed(resources: Resources, encoder: Encoder, id: string): Promise<Embedded> {
  const text = resources.readVerses(DEFAULT_EDITION);
  const firstLines = new Uint32Array(VERSE_COUNT + 1);
  const texts: string[] = [];
  indexedQuestions(resources, "en").forEach(({ questions }, verse) => {
    firstLines[verse + 1] = texts.push(text[verse], ...questions);
  });
  const { dimensions } = encoder;
  const lines = { dimensions, bytes: new Int8Array(texts.length * dimensions), scales: new Float32Array(texts.length) };
  const task = `Embedding the verses for ${id}, once`;
  for (let done = 0; done < texts.length; done += LINES_AT_ONCE) {
    resources.options.onProgress?.({ task, done, total: texts.length });
    const rows = await encoder.encode(texts.slice(done, done + LINES_AT_ONCE), {
      role: "document",
      maxTokens: LINE_TOKENS,
    });
    const { bytes, scales } = quantise(rows, dimensions);
    lines.bytes.set(bytes, done * dimensions);
    lines.scales.set(scales, done);
  }
  resources.options.onProgress?.({ task, done: texts.length, total: texts.length });
  const verses = new Float32Array(VERSE_COUNT * dimensions);
  for (let verse = 0; verse < VERSE_COUNT; verse++) {
    const mean = verses.subarray(verse * dimensions, (verse + 1) * dimensions);
    for (let line = firstLines[verse]; line < firstLines[verse + 1]; line++) addVector(mean, lines, line);
    normalise(mean);
  }
  return { lines, firstLines, verses: quantise(verses, dimensions) };
}

export const MEANING_FEATURES = ["verse", "text", "bestQuestion", "secondQuestion", "gistVerse", "gistQuestion"];

/** How near a question is to each verse in meaning. */
export interface Nearness {
  scores: Float32Array;
  /** Writes {@link MEANING_FEATURES} for each candidate, into the end of its row. */
  describe(rows: Float32Array, width: number, candidates: readonly Scored[]): void;
}

/** A letter's gist is its title or its asking sentences; a short question is its own gist. */
export type Sense = (question: string, gist: string) => Promise<Nearness>;

function nearness({ lines, firstLines, verses }: Embedded, whole: Float32Array, gist: Float32Array): Nearness {
  const scores = similarities(verses, whole);
  // Encoders differ in the range of their cosines, so features count deviations from the mean over all verses.
  const mean = scores.reduce((sum, score) => sum + score, 0) / VERSE_COUNT;
  const deviation = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / VERSE_COUNT);
  const twoBest = (verse: number, vector: Float32Array): [number, number] => {
    let [best, second] = [-1, -1];
    for (let line = firstLines[verse] + 1; line < firstLines[verse + 1]; line++) {
      const cosine = dot(lines, line, vector);
      [best, second] = [Math.max(best, cosine), Math.max(second, Math.min(best, cosine))];
    }
    return [best, second === -1 ? best : second];
  };
  return {
    scores,
    describe(rows, width, candidates) {
      candidates.forEach(({ document: verse }, row) => {
        const asked = twoBest(verse, whole);
        const first = firstLines[verse];
        const cosines = [scores[verse], dot(lines, first, whole), ...asked];
        cosines.push(dot(verses, verse, gist), gist === whole ? asked[0] : twoBest(verse, gist)[0]);
        rows.set(
          cosines.map((cosine) => (cosine - mean) / deviation / 2),
          (row + 1) * width - cosines.length,
        );
      });
    },
  };
}

/** Opens an encoder over the English lines, embedding them at its first use. They serve Arabic questions better than the Arabic lines do. */
export async function openSense(resources: Resources, model: InstalledEncoder): Promise<Sense> {
  const encoder = await model.open();
  const key = {
    name: `meaning-${model.id}`,
    datasets: ["question-index", DEFAULT_EDITION],
    settings: { model: model.key, LINE_TOKENS },
    durable: true,
  };
  const embedded =
    resources.cache.read<Embedded>(key) ?? resources.cache.write(key, await embed(resources, encoder, model.id));
  const encode = (text: string): Promise<Float32Array> =>
    encoder.encode([text], { role: "query", maxTokens: QUESTION_TOKENS });
  return async (question, gist) => {
    const whole = await encode(question);
    return nearness(embedded, whole, gist === question ? whole : await encode(gist));
  };
}
