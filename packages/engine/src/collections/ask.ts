import { ParmsError, quoted } from "@parms/common";
import { checkQuestion, checkTop } from "../ask/limits.ts";
import type { Resources } from "../data/resources.ts";
import { chooseLanguage } from "./languages.ts";
import { openCollection } from "./open.ts";
import { explain, fitted, judge, linear } from "./rank/judge.ts";
import { answersWell } from "./rank/searcher.ts";
import {
  type CollectionOptions,
  type CollectionRanking,
  type CollectionResult,
  SEARCHED_PARTS,
  VECTOR_STREAMS,
} from "./types.ts";
import { nearnessIn } from "./vectors/space.ts";

const MOST_ANSWERS = 1000;
/** A letter has dozens of terms, and marking the slight ones would mark everything. */
const MOST_MARKED = 12;

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new ParmsError(
      "invalid-input",
      `${name} must be one of ${choices.join(", ")}, not ${quoted(String(value))}.`,
    );
}

export function streamOf({ vectors, models }: CollectionOptions): CollectionOptions["vectors"] {
  checkChoice("vectors", vectors, VECTOR_STREAMS);
  return vectors ?? (models === false ? "none" : undefined);
}

/** The stages before judging, which fitting shares. */
export async function shortlistFor(resources: Resources, name: string, question: string, options: CollectionOptions) {
  const { by, edition, exclude, lang } = options;
  checkQuestion(question);
  checkChoice("by", by, SEARCHED_PARTS);
  const top = checkTop(options.top ?? 10, MOST_ANSWERS);
  const opened = openCollection(resources, name);
  const isArchive = opened.about.kind === "archive";
  if (isArchive && edition)
    throw new ParmsError("invalid-input", `${quoted(name)} is an archive, and has no editions.`);
  if (!isArchive && by && by !== "both")
    throw new ParmsError("invalid-input", `${quoted(name)} is a corpus, and has no ${by}s to search by.`);
  const language = chooseLanguage(opened.languages, question, lang);
  const searcher = opened.searcher(language);
  const space = await opened.space(language, by === "answer" ? "none" : streamOf(options));
  const nearness = space && (await nearnessIn(space, question, searcher.index.size));
  const request = {
    question,
    top,
    by,
    edition,
    nearness,
    isEncoded: space?.kind === "encoder",
    excluded: exclude ? searcher.documentOf(exclude) : -1,
  };
  return { searcher, language, space, request, list: searcher.shortlist(request) };
}

async function rank(resources: Resources, name: string, question: string, options: CollectionOptions) {
  const { searcher, language, space, request, list } = await shortlistFor(resources, name, question, options);
  const { kind, shelf } = searcher;
  const network = list.weights ? linear(list.weights) : fitted()[`${kind}.${space?.kind ?? "none"}`];
  const best = judge(list, network).slice(0, request.top);
  const confident = best
    .slice(0, 3)
    .some(({ document: row }) => answersWell(searcher.index, list, list.documents[row]));
  const outcome = {
    collection: shelf.name,
    kind,
    language,
    confident,
    streams: [...list.streams, ...(space ? [space.stream] : [])],
  };
  return { searcher, request, list, network, best, outcome };
}

export async function rankCollection(
  resources: Resources,
  name: string,
  question: string,
  options: CollectionOptions = {},
): Promise<CollectionRanking> {
  const { searcher, list, best, outcome } = await rank(resources, name, question, options);
  return {
    ...outcome,
    answers: best.map(({ document: row, score }) => ({ ref: searcher.refOf(list.documents[row]), score })),
  };
}

export async function askCollection(
  resources: Resources,
  name: string,
  question: string,
  options: CollectionOptions = {},
): Promise<CollectionResult> {
  const { searcher, request, list, network, best, outcome } = await rank(resources, name, question, options);
  const heaviest = [...list.terms.keys()].sort((a, b) => list.termWeights[b] - list.termWeights[a]);
  const marked = new Set(heaviest.slice(0, MOST_MARKED).map((at) => list.terms[at].term));
  const answers = best.flatMap((scored) => {
    const answer = searcher.present(list.documents[scored.document], scored.score, marked, request);
    if (answer && options.explain) answer.explanation = explain(list, network, scored);
    return answer ?? [];
  });
  return { question, ...outcome, answers };
}
