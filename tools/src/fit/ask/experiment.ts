import { readFileSync } from "node:fs";
import { seededRandom } from "@parms/common";
import { refOf } from "@parms/corpus";
import { datasetById, tierOf } from "@parms/datasets";
import { analyserFor } from "@parms/nlp";
import { logistic } from "@parms/ranking";
import type { Resources } from "../../../../packages/engine/src/data/resources.ts";
import { senseFor } from "../../../../packages/engine/src/fusion/encoders.ts";
import { type GatheredEvidence, gatherEvidence } from "../../../../packages/engine/src/fusion/evidence.ts";
import { indexEvidence, Matcher } from "../../../../packages/engine/src/fusion/matcher.ts";
import type { Nearness } from "../../../../packages/engine/src/fusion/meaning.ts";
import {
  type IndexedLanguage,
  type JudgeModel,
  readWordVectors,
} from "../../../../packages/engine/src/fusion/model.ts";
import {
  judgeMatches,
  matchQuestion,
  rankPassages,
  type Weighed,
} from "../../../../packages/engine/src/fusion/pipeline.ts";
import { gistOf } from "../../../../packages/engine/src/fusion/sentences.ts";
import { STREAMS } from "../../../../packages/engine/src/streams/index.ts";
import type { Stream } from "../../../../packages/engine/src/streams/stream.ts";
import { type Case, fitJudge } from "./judge.ts";
import { fitMatch } from "./match.ts";
import type { Example } from "./sets.ts";

export interface Setting {
  language: IndexedLanguage;
  tier: "base" | "packs";
  /** For ablations: names of streams to leave out, or origins of terms. `vectors` leaves out the word vectors altogether. */
  without?: readonly string[];
}

export interface Answered {
  refs: string[];
  confidence: number;
}

/** The encoder's view of each question. */
export async function encodeExamples(
  resources: Resources,
  language: string,
  examples: readonly Example[],
): Promise<Map<string, Nearness>> {
  const sense = await senseFor(resources, language)?.open();
  if (!sense) throw new Error("Fitting needs the sentence encoders. Run: parms data pull --all");
  const views = new Map<string, Nearness>();
  for (const { text } of examples) views.set(text, await sense(text, gistOf(text, analyserFor(language))));
  return views;
}

/** The product's own stages over one choice of streams, with weights fitted on the examples given. */
export class Experiment {
  readonly #streams: Stream[];
  readonly #gathered: GatheredEvidence;
  readonly #matcher: Matcher;
  readonly #passageIds: string[];

  constructor(resources: Resources, { language, tier, without = [] }: Setting) {
    this.#streams = STREAMS.filter((stream) => {
      const [id] = stream.datasets(resources, language);
      return (
        id !== undefined && !without.includes(stream.name) && (tier === "packs" || tierOf(datasetById(id)) === "base")
      );
    });
    this.#gathered = gatherEvidence(resources, language, this.#streams, tier === "packs");
    const vectors = without.includes("vectors") ? undefined : readWordVectors(language);
    this.#matcher = new (class extends Matcher {
      override weigh(...[question, network]: Parameters<Matcher["weigh"]>): void {
        super.weigh(question, network);
        for (const term of question.terms) if (without.includes(term.origin)) term.weight = 0;
      }
    })(resources, language, this.#gathered.evidence, vectors);
    this.#passageIds = readFileSync(resources.store.paths("qqa23.passages")[0], "utf8").match(/^[\d:-]+/gm) ?? [];
  }

  fitMatch(training: readonly Example[]): Weighed {
    const match = fitMatch(
      this.#gathered,
      this.#streams.map(({ name }) => name),
      this.#matcher,
      training,
      seededRandom(1),
    );
    return { matcher: this.#matcher, match, weights: indexEvidence(this.#gathered, match).weights };
  }

  match(weighed: Weighed, examples: readonly Example[], views?: ReadonlyMap<string, Nearness>): Case[] {
    return examples.map((example) => {
      const options = { forPassages: example.set === "ayatec", nearness: views?.get(example.text) };
      return { ...example, ...matchQuestion(weighed, example.text, options) };
    });
  }

  fitJudge(weighed: Weighed, training: readonly Case[], matchOnly = false): JudgeModel {
    return fitJudge(training, weighed, this.#passageIds, seededRandom(1), matchOnly);
  }

  answer(weighed: Weighed, judge: JudgeModel, each: Case): Answered {
    const verdict = judgeMatches(weighed, each, judge);
    const confidence = logistic(verdict.odds);
    if (each.set !== "ayatec")
      return { refs: verdict.judged.slice(0, 10).map(({ document }) => refOf(document)), confidence };
    const passages = rankPassages(weighed, each, verdict, judge, this.#passageIds).slice(0, 10);
    return {
      refs: passages.length > 0 ? passages.map(({ document }) => this.#passageIds[document]) : ["-1"],
      confidence,
    };
  }
}
