import { memoise } from "@parms/common";
import type { VerseId } from "@parms/corpus";
import { analyserFor } from "@parms/nlp";
import { versesOf } from "../data/editions.ts";
import type { Resources } from "../data/resources.ts";
import type { Span, VerseSpans } from "../data/verse.ts";
import { COMMON_SPELLING, toMushafSpans } from "../search/to-mushaf.ts";
import { tellingWords } from "./features/wording.ts";
import { statementsOf } from "./statements.ts";

interface Sought {
  term: string;
  root?: string;
  weight: number;
}

/** A shared root counts for this much of a shared stem. */
const ROOT_SHARE = 0.6;
/** The marked statement must hold this share of the question's weight, and lead every other by this factor. */
const LEAST_SHARE = 0.15;
const LEAST_LEAD = 2;
const KEPT_VERSES = 2000;

const soughtIn = memoise(
  (language: string) =>
    memoise((question: string): Sought[] => {
      const telling = Array.from(tellingWords(question, language), ([{ term, root }, weight]) => ({
        term,
        root,
        weight,
      }));
      return [...new Map(telling.map((sought) => [sought.term, sought])).values()];
    }, 1),
  2,
);

/** A verse's statements, and for each of its terms and roots the statements that have it. */
const piecesOf = memoise((language: "ar" | "en") =>
  memoise((text: string) => {
    const statements = statementsOf(text, language);
    const words = new Map<string, number[]>();
    let statement = 0;
    analyserFor(language).scan(text, ({ term, root, stop }, start) => {
      if (stop || statements.length < 2) return;
      while (statement + 1 < statements.length && start >= statements[statement].end) statement++;
      for (const key of root ? [term, root] : [term]) words.set(key, [...(words.get(key) ?? []), statement]);
    });
    return { statements, words };
  }, KEPT_VERSES),
);

/** The one statement of a verse that answers best, if the verse has several and one stands out. */
export function answeringStatement(question: string, language: "ar" | "en", text: string): Span | undefined {
  const { statements, words } = piecesOf(language)(text);
  if (statements.length < 2) return undefined;
  const sought = soughtIn(language)(question);
  const found = new Float32Array(statements.length * sought.length);
  sought.forEach(({ term, root }, each) => {
    for (const statement of (root && words.get(root)) || []) found[statement * sought.length + each] = ROOT_SHARE;
    for (const statement of words.get(term) ?? []) found[statement * sought.length + each] = 1;
  });
  const scores = statements.map((_, at) =>
    sought.reduce((sum, { weight }, each) => sum + weight * found[at * sought.length + each], 0),
  );
  const [best, next] = scores.toSorted((a, b) => b - a);
  const total = sought.reduce((sum, { weight }) => sum + weight, 0);
  const sure = best >= ROOT_SHARE && best >= LEAST_SHARE * total && best >= LEAST_LEAD * next;
  return sure ? { ...statements[scores.indexOf(best)] } : undefined;
}

/**
 * The words of a verse that answer a question, where that is sure enough: in the mushaf's text for an Arabic
 * question, and in `translationText`, which must then be English, for an English one.
 */
export function answeringSpans(
  resources: Resources,
  question: string,
  language: string,
  verse: VerseId,
  translationText?: string,
): VerseSpans | undefined {
  if (language === "ar") {
    const span = answeringStatement(question, language, versesOf(resources, COMMON_SPELLING)[verse]);
    return span && { arabic: toMushafSpans(resources, verse, [span]), translation: [] };
  }
  const span =
    language === "en" && translationText ? answeringStatement(question, language, translationText) : undefined;
  return span && { arabic: [], translation: [span] };
}
