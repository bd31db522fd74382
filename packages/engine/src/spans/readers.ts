import { delimiter, resolve } from "node:path";
import { ParmsError } from "@parms/common";
import { datasetById } from "@parms/datasets";
import { type Extractor, openExtractor } from "@parms/neural";
import { logistic } from "@parms/ranking";
import type { Reader } from "@parms/reader";
import { perEngineAndKey, type Resources } from "../data/resources.ts";
import { builtInReaders } from "./built-in.ts";

const BUILT_IN = "builtin";
const ENGLISH_MODEL = "model.reader";

/** A question-answering model as a reader. It has no answer as far as it prefers that to its best span. */
function modelReader(extractor: Extractor): Reader {
  return {
    async read(question, { words }) {
      const texts = words.map(({ text }) => text);
      const { start, end, none } = await extractor.read(question, texts);
      let [bestStart, best] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
      start.forEach((logit, word) => {
        bestStart = Math.max(bestStart, logit);
        best = Math.max(best, bestStart + end[word]);
      });
      return { start, end, none: logistic(none - best) };
    },
  };
}

interface Wording {
  question: string;
  /** Whether the passage is. */
  isArabic: boolean;
}

const MODELS_IN_MEMORY = 4;

const extractorIn = perEngineAndKey(
  ({ store }, folder: string) => openExtractor(folder, { home: store.home }),
  MODELS_IN_MEMORY,
);

async function readersNamed(resources: Resources, name: string, { question, isArabic }: Wording): Promise<Reader[]> {
  if (/^builtin(?:\.mlp|\.lstm)?$/.test(name)) {
    if (!isArabic || !/[ء-ي]/.test(question))
      throw new ParmsError("invalid-input", "The built-in reader needs both the question and the passage in Arabic.");
    const readers = Object.entries(builtInReaders(resources));
    return readers.filter(([kind]) => `${BUILT_IN}.${kind}`.startsWith(name)).map(([, reader]) => reader);
  }
  if (name !== ENGLISH_MODEL) return [modelReader(await extractorIn(resources, resolve(name)))];
  resources.store.require([name], "The built-in reader reads only Arabic. Reading English");
  return [modelReader(await extractorIn(resources, resources.store.folderOf(datasetById(name))))];
}

/** The readers that are named, or else those in `PARMS_READER`, or else the language's own. */
export async function chooseReaders(
  resources: Resources,
  wording: Wording,
  named: readonly string[] = [],
): Promise<{ names: string[]; readers: Reader[] }> {
  const own = (process.env.PARMS_READER ?? "").split(delimiter).filter(Boolean);
  const names = [...new Set(named.length > 0 ? named : own)];
  if (names.length === 0) names.push(wording.isArabic ? BUILT_IN : ENGLISH_MODEL);
  const readers = await Promise.all(names.map((name) => readersNamed(resources, name, wording)));
  return { names, readers: readers.flat() };
}
