import { createRequire } from "node:module";
import { lazy } from "@parms/common";
import type { Encoder } from "@parms/neural";
import { quantise, type Vectors } from "@parms/ranking";
import { IndexNeeded } from "../../data/cache.ts";
import type { Resources } from "../../data/resources.ts";
import type { InstalledEncoder } from "../../models/index.ts";
import { cacheKey, type Shelf, type ShelfPart } from "../shelf.ts";

/** Vectors under the hashes of their texts, so that an edit costs only its own entry. */
interface Stored {
  /** The part's revision, once every text of it is here. */
  revision?: string;
  /** Two numbers for each row. */
  hashes: Uint32Array;
  vectors: Vectors;
}

const EMBEDDED_TOKENS = 128;
const CHARACTERS_PER_TOKEN = 4;
const TEXTS_AT_ONCE = 512;
const SAVE_EVERY_MS = 20_000;

/** What is worth reading of a text, since the encoder stops after {@link EMBEDDED_TOKENS}. */
export function opening(text: string): string {
  return text.slice(0, 6 * EMBEDDED_TOKENS);
}

function hashesOf(texts: readonly string[]): BigUint64Array {
  const { hash }: typeof import("node:crypto") = createRequire(import.meta.url)("node:crypto");
  return BigUint64Array.from(texts, (text) => hash("sha1", text, "buffer").readBigUInt64LE());
}

/** The vectors of a part: those that are saved, and a way to make the rest. */
export interface Embedding {
  /** About how many tokens are left to encode. */
  tokensLeft: number;
  /** Encodes what is left, saving as it goes, so that an interrupted run resumes. */
  complete(onEncoded: (tokens: number) => void): Promise<Vectors>;
}

function tokensIn(length: number): number {
  return Math.min(EMBEDDED_TOKENS, 4 + Math.round(length / CHARACTERS_PER_TOKEN));
}

export function embeddingOf(resources: Resources, model: InstalledEncoder, shelf: Shelf, part: ShelfPart): Embedding {
  const key = {
    ...cacheKey(shelf.name, `${model.id}-${part.name}`, { model: model.key, EMBEDDED_TOKENS }),
    durable: true,
  };
  const stored = resources.cache.read<Stored>(key);
  if (stored?.revision === part.revision) return { tokensLeft: 0, complete: async () => stored.vectors };
  if (resources.options.buildIndexes === false) throw new IndexNeeded(`The index ${key.name} is out of date.`);
  const plan = lazy(() => {
    const texts = part.gists().map(opening);
    const storedHashes = new BigUint64Array(stored?.hashes.slice().buffer ?? new ArrayBuffer(0));
    const rows = new Map(Array.from(storedHashes, (hash, row) => [hash, row]));
    const wanted = hashesOf(texts);
    return { texts, rows, wanted, missing: [...texts.keys()].filter((row) => !rows.has(wanted[row])) };
  });
  const tokensOf = (some: readonly number[]): number =>
    some.reduce((sum, row) => sum + tokensIn(plan().texts[row].length), 0);

  async function complete(onEncoded: (tokens: number) => void): Promise<Vectors> {
    const { texts, rows, wanted, missing } = plan();
    const encoder = await model.open();
    const { dimensions } = encoder;
    const vectors = {
      dimensions,
      bytes: new Int8Array(texts.length * dimensions),
      scales: new Float32Array(texts.length),
    };
    const hashes = new BigUint64Array(texts.length);
    const place = (row: number, from: Vectors, source: number): void => {
      vectors.bytes.set(from.bytes.subarray(source * dimensions, (source + 1) * dimensions), row * dimensions);
      vectors.scales[row] = from.scales[source];
      hashes[row] = wanted[row];
    };
    const save = (revision?: string): Stored =>
      resources.cache.write(key, { revision, hashes: new Uint32Array(hashes.buffer), vectors });
    wanted.forEach((hash, row) => {
      if (stored && rows.has(hash)) place(row, stored.vectors, rows.get(hash) as number);
    });
    for (let done = 0, savedAt = Date.now(); done < missing.length; done += TEXTS_AT_ONCE) {
      if (Date.now() - savedAt > SAVE_EVERY_MS) {
        save();
        savedAt = Date.now();
      }
      const batch = missing.slice(done, done + TEXTS_AT_ONCE);
      const options = { role: "document", maxTokens: EMBEDDED_TOKENS } as const;
      const encoded = quantise(
        await encoder.encode(
          batch.map((row) => texts[row]),
          options,
        ),
        dimensions,
      );
      for (const [source, row] of batch.entries()) place(row, encoded, source);
      onEncoded(tokensOf(batch));
    }
    return save(part.revision).vectors;
  }
  // A part that was never embedded is judged by its size, so that refusing a huge one reads nothing.
  return { tokensLeft: stored ? tokensOf(plan().missing) : part.size * tokensIn(shelf.gistLength), complete };
}

export function encodeQuestion(encoder: Encoder, question: string): Promise<Float32Array> {
  return encoder.encode([question], { role: "query", maxTokens: EMBEDDED_TOKENS });
}
