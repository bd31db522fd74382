import { readFileSync } from "node:fs";
import { memoise, ParmsError } from "@parms/common";
import { bundledPath } from "@parms/datasets";
import { decodeBundle, evaluate, logistic, type Network } from "@parms/ranking";
import { applyTagger, type Passage, type Reader, type Scores, scoresOf, type Tagger } from "@parms/reader";
import { perEngine } from "../data/resources.ts";
import { weighQuestion } from "./features/asked.ts";
import { type Description, describePair } from "./features/describe.ts";
import { placePassage } from "./features/placed.ts";
import { type Knowledge, knowledge } from "./lore/lore.ts";

export const FUSIONS = ["average", "mlp", "lstm"] as const;
export type Fusion = (typeof FUSIONS)[number];

/** All that is fitted on QRCD for one tier of data. */
export interface ReaderWeights {
  /** Two readers of the same features. */
  readers: { mlp: Tagger; lstm: Tagger };
  /** From the features of a whole pair to the log-odds that it has no answer. */
  none: Network;
  fusions: Partial<Record<Fusion, Tagger>>;
  /** The one that scored best on dev. */
  defaultFusion: Fusion;
}

export function weightsPath(tier: Knowledge["tier"]): string {
  return bundledPath(`fitted/reader.${tier}.bin`);
}

export const readerWeights = memoise((tier: Knowledge["tier"]): ReaderWeights => {
  const weights = decodeBundle<ReaderWeights>(readFileSync(weightsPath(tier)));
  if (!weights) throw new ParmsError("damaged-data", "The reader's weights are damaged. Reinstall PARMS.");
  return weights;
});

const REMEMBERED_QUESTIONS = 100;

export function describerOf(known: Knowledge): (question: string, passage: Passage) => Description {
  const weighed = memoise((question: string) => weighQuestion(known, question), REMEMBERED_QUESTIONS);
  // Readers that are fused are given the same passage, and so describe it once.
  const described = memoise((passage: Passage) => {
    const placed = placePassage(known, passage);
    return memoise((question: string) => describePair(known.lore, weighed(question), placed), 1);
  }, 1);
  return (question, passage) => described(passage)(question);
}

export function taggerScores(tagger: Tagger, none: Network, { rows, whole }: Description): Scores {
  return scoresOf(applyTagger(tagger, rows).logits, logistic(evaluate(none, whole)));
}

export const builtInReaders = perEngine((resources): Record<keyof ReaderWeights["readers"], Reader> => {
  const { readers, none } = readerWeights(knowledge(resources).tier);
  const describe = describerOf(knowledge(resources));
  const readerOf = (tagger: Tagger): Reader => ({
    read: (question, passage) => taggerScores(tagger, none, describe(question, passage)),
  });
  return { mlp: readerOf(readers.mlp), lstm: readerOf(readers.lstm) };
});
