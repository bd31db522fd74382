import { ParmsError } from "@parms/common";
import { analyserFor } from "@parms/nlp";
import { evaluate, type Network } from "@parms/ranking";
import { checkQuestion } from "../../ask/limits.ts";
import type { Resources } from "../../data/resources.ts";
import { installedEncoders, modelFor } from "../../models/index.ts";
import { languageOf } from "../languages.ts";
import { total } from "../rank/fields.ts";
import { fitted } from "../rank/judge.ts";
import { ANSWER_LABELS, type CollectionOptions, type LabelledAnswer } from "../types.ts";
import { encodeQuestion } from "../vectors/embedded.ts";
import { describeCandidates } from "./features.ts";

type Options = Pick<CollectionOptions, "lang" | "models">;

const MOST_CANDIDATES = 100;
/** How much of a candidate is read, in characters and in an encoder's tokens. */
const [LONGEST_READ, ENCODED_TOKENS] = [10_000, 128];

/** The weights were fitted with the multilingual encoder, whose cosines have a range of their own. */
async function cosinesOf(
  resources: Resources,
  question: string,
  candidates: readonly string[],
): Promise<number[] | undefined> {
  const encoder = await modelFor(
    installedEncoders(resources).filter(({ id }) => id !== "custom"),
    "ar",
  )?.open();
  if (!encoder) return undefined;
  const asked = await encodeQuestion(encoder, question);
  const rows = await encoder.encode(candidates, { role: "document", maxTokens: ENCODED_TOKENS });
  return candidates.map((_, row) => asked.reduce((sum, value, at) => sum + value * rows[row * asked.length + at], 0));
}

/** A row for each label, with the features in that label's own columns, so that one network scores all three. */
export function labelRows(features: readonly number[]): Float32Array {
  const width = features.length + 1;
  const rows = new Float32Array(ANSWER_LABELS.length ** 2 * width);
  for (const label of ANSWER_LABELS.keys()) rows.set([1, ...features], label * (ANSWER_LABELS.length + 1) * width);
  return rows;
}

export function labelOf(network: Network, features: readonly number[]): LabelledAnswer {
  const rows = labelRows(features);
  const odds = ANSWER_LABELS.map((_, label) => Math.exp(evaluate(network, rows, label * network.inputs)));
  const [direct, related, irrelevant] = odds.map((own) => own / total(odds));
  return { label: ANSWER_LABELS[odds.indexOf(Math.max(...odds))], chances: { direct, related, irrelevant } };
}

export async function describeThread(
  resources: Resources,
  question: string,
  candidates: readonly string[],
  { lang, models }: Options,
) {
  const read = candidates.map((text) => text.slice(0, LONGEST_READ));
  const cosines = models === false ? undefined : await cosinesOf(resources, question, read);
  const analyser = analyserFor(lang ?? languageOf(`${question}\n${read[0]}`));
  return { kind: cosines ? "encoder" : "none", features: describeCandidates(question, read, analyser, cosines) };
}

export async function labelAnswers(
  resources: Resources,
  question: string,
  candidates: readonly string[],
  options: Options = {},
): Promise<LabelledAnswer[]> {
  checkQuestion(question);
  if (candidates.length > MOST_CANDIDATES)
    throw new ParmsError("too-large", `A question may have ${MOST_CANDIDATES} candidates, not ${candidates.length}.`);
  if (candidates.length === 0) return [];
  const { kind, features } = await describeThread(resources, question, candidates, options);
  return features.map((row) => labelOf(fitted()[`selection.${kind}`], row));
}
