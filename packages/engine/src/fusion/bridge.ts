import { ParmsError, quoted } from "@parms/common";
import { VERSE_COUNT } from "@parms/corpus";
import { type Analyser, analyserFor } from "@parms/nlp";
import {
  idOf,
  type Postings,
  type StringTable,
  stringAt,
  stringTable,
  translateTerms,
  Vocabulary,
  WEIGHTINGS,
  weigh,
} from "@parms/ranking";
import { countTerms } from "../data/count.ts";
import type { Resources } from "../data/resources.ts";
import { translations } from "../streams/text.ts";

/** A language's own merged translations, and the English words that its terms line up with in them. */
export interface Bridge {
  terms: StringTable;
  weights: Postings;
  /** By term; empty where no English word fits. */
  english: StringTable;
}

const LEAST_SHARE = 0.15;
/** A second English word is kept if it has this much of the first one's share. */
const RIVAL_SHARE = 0.5;

function countTranslations(resources: Resources, language: string, uses?: Map<string, number>) {
  const vocabulary = new Vocabulary();
  const corpus = { size: VERSE_COUNT, textsOf: translations.texts(resources, language) };
  return { vocabulary, counts: countTerms(corpus, analyserFor(language), vocabulary, uses) };
}

function buildBridge(resources: Resources, language: string): Bridge {
  const own = countTranslations(resources, language);
  const uses = new Map<string, number>();
  const english = countTranslations(resources, "en", uses);
  const commonestWords: string[] = [];
  for (const [word] of [...uses].sort((a, b) => a[1] - b[1])) {
    commonestWords[english.vocabulary.idOf(analyserFor("en").word(word).term)] = word;
  }
  // A term is in a verse as far as the translators agree on it.
  const agreed = (counts: Postings, of: string): Postings => {
    const editions = translations.datasets(resources, of).length;
    return { ...counts, values: counts.values.map((count) => Math.min(1, count / editions)) };
  };
  const words = translateTerms(agreed(own.counts, language), agreed(english.counts, "en"), LEAST_SHARE).map((list) =>
    list
      .filter(({ share }) => share >= list[0].share * RIVAL_SHARE)
      .map(({ term }) => commonestWords[term])
      .join(" "),
  );
  return { terms: own.vocabulary.toTable(), weights: weigh(own.counts, WEIGHTINGS.bm25), english: stringTable(words) };
}

/** Indexes a language if this is its first use. */
export function openBridge(resources: Resources, language: string): Bridge {
  const own = translations.datasets(resources, language);
  if (own.length === 0)
    throw new ParmsError("not-found", `No translation is in the language ${quoted(language)}. See "parms editions".`);
  return resources.cache.get(
    { name: `bridge-${language}`, datasets: [...own, ...translations.datasets(resources, "en")] },
    () => {
      resources.options.onNote?.(`Indexing the verses (${language}). This is done once.`);
      return buildBridge(resources, language);
    },
  );
}

export interface Crossed {
  /** The question word by word in English, with its punctuation. */
  gloss: string;
  /** Its own terms that the translations have, each with the word that gave it. */
  own: Map<number, string>;
}

/** A word that the translations lack is kept as it is, since QurTerms knows many in Malay, Turkish and Urdu spellings. */
export function crossBridge({ terms, english }: Bridge, analyser: Analyser, question: string): Crossed {
  const own = new Map<number, string>();
  let gloss = "";
  let previousEnd = 0;
  analyser.scan(question, ({ term, stop }, start, end) => {
    const written = question.slice(start, end);
    const id = stop ? -1 : idOf(terms, term);
    if (id >= 0) own.set(id, written);
    gloss += `${question.slice(previousEnd, start)} ${stop ? "" : id >= 0 ? stringAt(english, id) : written}`;
    previousEnd = end;
  });
  return { gloss: gloss + question.slice(previousEnd), own };
}
