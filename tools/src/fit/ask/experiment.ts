import { readFileSync } from "node:fs";
import { seededRandom } from "@parms/common";
import { datasetById, tierOf } from "@parms/datasets";
import type { Resources } from "../../../../packages/engine/src/data/resources.ts";
import { type GatheredEvidence, gatherEvidence } from "../../../../packages/engine/src/fusion/evidence.ts";
import { Matcher, weighEvidence } from "../../../../packages/engine/src/fusion/matcher.ts";
import { type Family, type FittedModel, readWordVectors } from "../../../../packages/engine/src/fusion/model.ts";
import { STREAMS } from "../../../../packages/engine/src/streams/index.ts";
import type { Stream } from "../../../../packages/engine/src/streams/stream.ts";
import { translations } from "../../../../packages/engine/src/streams/text.ts";
import { describeCase, fitJudge } from "./judge.ts";
import { fitMatch } from "./match.ts";
import { developmentSets, type Example } from "./sets.ts";

export interface Setting {
  family: Family;
  tier: "base" | "packs";
}

/** Most languages have one to four translations and nothing else, so English with three stands in for them. */
const FEW_TRANSLATIONS: Stream = { ...translations, datasets: () => ["en.sahih", "en.itani", "en.pickthall"] };

export class Experiment {
  readonly #examples: Example[];
  readonly #streams: Stream[];
  readonly #gathered: GatheredEvidence;
  readonly #matcher: Matcher;
  readonly #passageIds: string[];

  constructor(resources: Resources, { family, tier }: Setting) {
    const language = family === "ar" ? "ar" : "en";
    const fits = (stream: Stream): boolean => {
      const [id] = stream.datasets(resources, language);
      return id !== undefined && (tier === "packs" || tierOf(datasetById(id)) === "base");
    };
    this.#streams = family === "other" ? [FEW_TRANSLATIONS] : STREAMS.filter(fits);
    this.#gathered = gatherEvidence(resources, language, this.#streams, { family, withQurSim: tier === "packs" });
    this.#matcher = new Matcher(
      resources,
      language,
      this.#gathered.evidence,
      family === "other" ? undefined : readWordVectors(language),
    );
    this.#examples = developmentSets(resources, language);
    this.#passageIds = readFileSync(resources.store.paths("qqa23.passages")[0], "utf8").match(/^[\d:-]+/gm) ?? [];
  }

  async fit(): Promise<FittedModel> {
    const random = seededRandom(1);
    const match = fitMatch(
      this.#gathered,
      this.#streams.map(({ name }) => name),
      this.#matcher,
      this.#examples,
      random,
    );
    const weights = weighEvidence(this.#gathered, match);
    const cases = this.#examples.map((example) => describeCase(example, this.#matcher, match, weights));
    return {
      match,
      judge: fitJudge(cases, { ids: this.#passageIds, weights, evidence: this.#gathered.evidence }, random),
    };
  }
}
