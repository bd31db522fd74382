import { refOf, VERSE_COUNT, type VerseId } from "@parms/corpus";
import type { Scored } from "@parms/ranking";
import { DEFAULT_EDITION, defaultEdition, editionById, translationsIn } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import { presentVerse, type Translation, translationOf } from "../data/verse.ts";
import { groupByPassage, passagesOf } from "../fusion/passages.ts";
import { answeringSpans } from "../spans/answering.ts";
import { chooseRanker } from "./choose.ts";
import { highlightVerse, termsToMark } from "./highlights.ts";
import type { Answer, AskOptions, AskResult, Ranking, RankOptions, RankResult } from "./types.ts";

export interface AskFeature {
  /** The verses that answer a question, with their text and the words that matched. */
  ask(question: string, options?: AskOptions): Promise<AskResult>;
  /** As `ask`, with references and scores alone. */
  rank(question: string, options?: RankOptions): Promise<RankResult>;
}

/** How many of the leading answers have their answering words marked. */
const READ_ANSWERS = 3;
const NO_ANSWER = { ref: "-1", score: 1 };

function rankPassages(ranking: Ranking, ids: readonly string[]): Scored[] {
  if (ranking.passages) return ranking.passages(ids);
  return [...groupByPassage(passagesOf(ids), ranking.verses)].map(([document, [score]]) => ({ document, score }));
}

/** For a verse that a language's default edition lacks: the next translation that has it. */
function standIn(resources: Resources, verse: VerseId, language: string): Translation | undefined {
  for (const edition of [...translationsIn(resources, language), editionById(resources, DEFAULT_EDITION)]) {
    const translation = translationOf(resources, verse, edition);
    if (translation.text !== "") return translation;
  }
  return undefined;
}

export function askFeature(resources: Resources): AskFeature {
  return {
    async rank(question, options = {}) {
      const { ranker, top } = chooseRanker(resources, question, options);
      const { passages } = options;
      const ranking = await ranker.rank(question, passages ? VERSE_COUNT : top, options);
      const { confident, confidence, streams, corrections, terms } = ranking;
      const answers = passages
        ? rankPassages(ranking, passages)
            .slice(0, top)
            .map(({ document, score }) => ({ ref: passages[document], score }))
        : ranking.verses.map(({ document, score }) => ({ ref: refOf(document), score }));
      if (passages && answers.length === 0) answers.push({ ...NO_ANSWER });
      return { language: ranker.language, confident, confidence, streams, corrections, terms, answers };
    },

    async ask(question, options = {}) {
      const named = options.edition ? editionById(resources, options.edition) : undefined;
      const { ranker, top } = chooseRanker(resources, question, options);
      const { language } = ranker;
      const edition = named ?? defaultEdition(resources, language);
      const { verses, confident, confidence, corrections, terms, explain, streams } = await ranker.rank(
        question,
        top,
        options,
      );
      const marked = termsToMark(terms);
      const answers = verses.map(({ document, score }, place): Answer => {
        const verse = presentVerse(resources, document, edition);
        if (!named && verse.translation?.text === "") verse.translation = standIn(resources, document, language);
        const highlights = highlightVerse(resources, ranker, marked, document, verse.translation);
        const text = verse.translation?.language === language ? verse.translation.text : undefined;
        const isRead = confident && place < READ_ANSWERS && terms.length > 0;
        const spans = isRead ? answeringSpans(resources, question, language, document, text) : undefined;
        return Object.assign(verse, {
          score,
          highlights,
          spans,
          explanation: options.explain ? explain(document) : undefined,
        });
      });
      return { question, language, confident, confidence, streams, corrections, terms, answers };
    },
  };
}
