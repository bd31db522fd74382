// Fits the built-in reader on QRCD's training set, for the base tier and with packs. PARMS_HOME must hold the packs.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeAtomically } from "@parms/common";
import { partialAveragePrecision } from "@parms/eval";
import { encodeBundle, stringTable } from "@parms/ranking";
import { decodeSpans, fuseScores, fusionRows, type Scores } from "@parms/reader";
import { Resources } from "../../../packages/engine/src/data/resources.ts";
import {
  describerOf,
  FUSIONS,
  type ReaderWeights,
  taggerScores,
  weightsPath,
} from "../../../packages/engine/src/spans/built-in.ts";
import type { Description } from "../../../packages/engine/src/spans/features/describe.ts";
import { knowledge, readerTier } from "../../../packages/engine/src/spans/lore/lore.ts";
import { foldsByQuestion, type Pair, readPairs } from "./reader/examples.ts";
import { fitNone } from "./reader/none.ts";
import { type Recipe, trainTagger } from "./reader/train.ts";

/** `outside` describes the pair as if its passage were not from the Quran. */
type Described = Pair & Description & { outside: Description };
/** A pair with each reader's scores, from weights that have not seen its question. */
type Read = Pair & { all: Scores[] };

const READER: Recipe = { hidden: 16, memory: 0, steps: 700, rate: 0.015, decay: 0.0015, dropout: 0.2, seed: 1 };
const FUSER: Recipe = { hidden: 8, memory: 0, steps: 120, rate: 0.005, decay: 0.01, dropout: 0, seed: 3 };
const FOLDS = 5;

/** One pair in this many is also learnt as an outside text, so that the reader copes with those. */
const OUTSIDE_EVERY = 8;

const asOutside = (pair: Described): Described => ({ ...pair, ...pair.outside });

function fitReaders(own: readonly Described[]): Pick<ReaderWeights, "readers" | "none"> {
  const pairs = [...own, ...own.filter((_, at) => at % OUTSIDE_EVERY === 0).map(asOutside)];
  const readers = { mlp: trainTagger(pairs, READER), lstm: trainTagger(pairs, { ...READER, memory: 6, seed: 2 }) };
  return { readers, none: fitNone(pairs) };
}

function readWith({ readers, none }: ReturnType<typeof fitReaders>, pairs: readonly Described[]): Read[] {
  return pairs.map((pair) => ({ ...pair, all: Object.values(readers).map((each) => taggerScores(each, none, pair)) }));
}

function fitFusions(read: readonly Read[]): ReaderWeights["fusions"] {
  const examples = read.map((pair) => ({ ...pair, rows: fusionRows(pair.all), base: fuseScores(pair.all) }));
  return { mlp: trainTagger(examples, FUSER), lstm: trainTagger(examples, { ...FUSER, memory: 4 }) };
}

/** The summed pAP@10 of each reader alone and of each fusion. */
function totals(read: readonly Read[], fusions: ReaderWeights["fusions"]): Record<string, number> {
  const total = (scoresOf: (all: Scores[]) => Scores): number =>
    read.reduce((sum, pair) => {
      const spans = decodeSpans(pair.split, scoresOf(pair.all));
      const predictions = spans.map(({ firstToken, lastToken }) => ({ start: firstToken, end: lastToken }));
      return sum + partialAveragePrecision(pair, predictions);
    }, 0);
  return {
    "builtin.mlp": total(([mlp]) => mlp),
    "builtin.lstm": total(([, lstm]) => lstm),
    ...Object.fromEntries(FUSIONS.map((kind) => [kind, total((all) => fuseScores(all, fusions[kind]))])),
  };
}

function fitTier(resources: Resources, parts: Pair[][]): void {
  const known = knowledge(resources);
  const describe = describerOf(known);
  const describeOutside = describerOf({ ...known, lore: { ...known.lore, skeletons: stringTable([]) } });
  const described = (pair: Pair): Described => {
    return { ...pair, ...describe(pair.question, pair.split), outside: describeOutside(pair.question, pair.split) };
  };
  const [train, dev] = parts.map((pairs) => pairs.map(described));
  const others = <T>(folds: T[][], fold: T[]): T[] => folds.filter((other) => other !== fold).flat();
  const heldOut = foldsByQuestion(train, FOLDS).map((fold, _, all) => readWith(fitReaders(others(all, fold)), fold));
  const crossed = heldOut.map((fold) => totals(fold, fitFusions(others(heldOut, fold))));

  const [fitted, fusions] = [fitReaders(train), fitFusions(heldOut.flat())];
  const onDev = totals(readWith(fitted, dev), fusions);
  const defaultFusion = FUSIONS.reduce((best, kind) => (onDev[kind] > onDev[best] ? kind : best));
  const weights: ReaderWeights = { ...fitted, fusions, defaultFusion };
  writeAtomically(weightsPath(readerTier(resources)), encodeBundle(weights));

  const outside = totals(readWith(fitted, dev.map(asOutside)), fusions)[defaultFusion] / dev.length;
  console.log(`${readerTier(resources)}: pAP@10 in cross-validation on train, and on dev (default: ${defaultFusion})`);
  for (const [name, total] of Object.entries(onDev)) {
    const crossValidated = crossed.reduce((sum, fold) => sum + fold[name], 0) / train.length;
    console.log(`  ${name.padEnd(14)}${crossValidated.toFixed(3)}  ${(total / dev.length).toFixed(3)}`);
  }
  console.log(`  dev, read as text from outside the Quran: ${outside.toFixed(3)}`);
}

const withPacks = new Resources();
const parts = [readPairs(withPacks, "train"), readPairs(withPacks, "dev")];
if (readerTier(withPacks) !== "packs") throw new Error("Fitting needs every pack. Run: parms data pull");
const emptyHome = mkdtempSync(join(tmpdir(), "parms-"));
try {
  fitTier(new Resources({ home: emptyHome }), parts);
  fitTier(withPacks, parts);
} finally {
  rmSync(emptyHome, { recursive: true });
}
