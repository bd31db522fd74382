import type { Analyser } from "@parms/nlp";
import { bm25, topScores } from "@parms/ranking";
import { blend, type FieldIndex, highest, total } from "../rank/fields.ts";
import { type Request, SHORTLIST, type Shortlist } from "../rank/searcher.ts";
import type { Links } from "./links.ts";
import { ANSWER, type EntriesPart, QUESTION, SATURATION, TITLE } from "./parts.ts";

const ENTRY_FEATURES = [
  "words in the title",
  "words in the question",
  "words in the answer",
  "nearly the same title",
  "nearly the same question",
  "meaning",
  "length of the question",
  "length of the answer",
  "category of the nearest entries",
  "referred to by the nearest entries",
  "referred to by any entry",
  "lead over the other entries",
];

/** For `by`, which leaves no room for what was fitted on both parts. */
const ONE_PART = {
  question: [0.3, 1, 0, 0.5, 0.5, 0.5, 0, 0, 0, 0, 0, 0],
  answer: [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};
const SHARES = { both: [0.3, 0.7, 1, 1], question: [0.3, 1, 0, 0.6], answer: [0, 0, 1, 0] };
/** The nearest entries vote for their category and for the entries that they refer to. */
const VOTERS = 30;
const SHARPNESS = 6;

/** Scores the fields, blends them, and describes the best entries. An excluded entry has no say in any of it. */
export function shortlistEntries(
  index: FieldIndex<EntriesPart>,
  links: Links,
  analyser: Analyser,
  request: Request,
): Shortlist {
  const { question, top, excluded, by = "both" } = request;
  const nearness = by === "answer" ? undefined : request.nearness;
  const terms = index.read(question, analyser);
  // A word that often rises from a question into its title names a subject.
  const weights = terms.map(
    ({ emphasis, frequencies }) => emphasis * Math.sqrt((frequencies[TITLE] + 1) / (frequencies[QUESTION] + 4)),
  );
  const hasTitles = index.parts.some(({ fields }) => fields[TITLE].values.length > 0);
  const weightsIn = (field: number): number[] =>
    terms.map(
      ({ emphasis, frequencies }, at) => (hasTitles ? weights[at] : emphasis) * index.rarity(frequencies[field]),
    );
  const termWeights = weightsIn(QUESTION);
  const asked = index.score(QUESTION, terms, termWeights);
  const fields = [
    hasTitles ? index.score(TITLE, terms, termWeights) : asked,
    asked,
    index.score(ANSWER, terms, weightsIn(ANSWER)),
  ];
  const blended = new Float32Array(index.size);
  for (const [at, scores] of (nearness ? [...fields, nearness] : fields).entries()) {
    if (excluded >= 0) scores[excluded] = 0;
    if (SHARES[by][at] > 0) blend(blended, scores, SHARES[by][at]);
  }
  const best = topScores(blended, Math.max(top, SHORTLIST));

  const voters = by === "both" ? best.slice(0, VOTERS) : [];
  const says = voters.map(({ score }) => (score / best[0].score) ** SHARPNESS);
  const categoryOf = (document: number): number => {
    const [{ categories }, place] = index.locate(document);
    return categories[place];
  };
  const [categoryVotes, linkVotes] = [new Map<number, number>(), new Map<number, number>()];
  voters.forEach(({ document }, at) => {
    const category = categoryOf(document);
    if (category) categoryVotes.set(category, (categoryVotes.get(category) ?? 0) + says[at] / total(says));
    const targets = links.from(document);
    for (const target of targets) {
      if (target !== excluded && target !== document)
        linkVotes.set(target, (linkVotes.get(target) ?? 0) + says[at] / Math.sqrt(targets.length));
    }
  });

  const documents = [...new Set([...best.map(({ document }) => document), ...linkVotes.keys()])];
  const ownLinks = excluded >= 0 ? links.from(excluded) : [];
  const tops = fields.map((scores) => highest(scores) || 1);
  // What an entry would score that had just these words.
  const ideals = [TITLE, QUESTION].map((field) => {
    const [k1, b] = SATURATION[field];
    const length = terms.length / (index.parts[0]?.usualLengths[field] ?? 1);
    return (total(termWeights) * bm25(k1, b).strength(1, length)) / (k1 + 1) || 1;
  });
  const sameness = (field: number, document: number): number =>
    field === TITLE && !hasTitles
      ? 0
      : Math.min(1, fields[field][document] / ideals[field]) ** 4 * (fields[field][document] / tops[field]) ** 4;
  const rows = new Float32Array(documents.length * ENTRY_FEATURES.length);
  documents.forEach((document, row) => {
    const [{ lengths }, place] = index.locate(document);
    // Being referred to strengthens an entry's own match, and does not stand in for one.
    const match = Math.max(0, blended[document] / best[0].score);
    const features = [
      ...fields.map((scores, field) => scores[document] / tops[field]),
      sameness(TITLE, document),
      sameness(QUESTION, document),
      (nearness?.[document] ?? 0) / 4,
      Math.log(0.1 + lengths[QUESTION][place]) / 2,
      Math.log(0.1 + lengths[ANSWER][place]) / 2,
      Math.sqrt(categoryVotes.get(categoryOf(document)) ?? 0),
      match * Math.tanh(Math.sqrt(linkVotes.get(document) ?? 0)),
      match * Math.tanh(Math.log1p(links.incoming[document] - Number(ownLinks.includes(document))) / 2),
      row === 0 ? 1 - ((best[1]?.score ?? 0) / best[0].score) ** 2 : 0,
    ];
    rows.set(features, row * features.length);
  });
  const list = { documents, features: ENTRY_FEATURES, rows, terms, termWeights };
  if (by !== "both") return { ...list, weights: ONE_PART[by], streams: [by] };
  const streams = [
    "question",
    "answer",
    ...(categoryVotes.size > 0 ? ["categories"] : []),
    ...(links.any ? ["cross-references"] : []),
  ];
  return { ...list, streams };
}
