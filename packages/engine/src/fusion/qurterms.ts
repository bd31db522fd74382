import { analyserFor, courtesies, spellingKey } from "@parms/nlp";
import { readExtendedQurTerms, readQurTerms } from "@parms/ontologies";
import { compileLexicon, type Lexicon } from "../ask/lexicon.ts";
import type { Resources } from "../data/resources.ts";

export const QURTERMS = ["thesis.qurterms", "qurterms.extended"];

/** The meaning that the lexicon gives to a greeting or a framing phrase. */
export const COURTESY = "~";

/** An everyday word is matched only as it is written, so that "take" is not read as "taqi". Others match by their key. */
export function lexiconKey(folded: string, isEveryday: boolean): string {
  return isEveryday ? `=${folded}` : spellingKey(folded);
}

/** The courtesies of a language and, for English, both QurTerms lists. */
export function lexiconFor(
  resources: Resources,
  language: string,

  isEveryday: (folded: string) => boolean,
): Lexicon {
  const terms =
    language === "en"
      ? [
          ...resources.parse(QURTERMS[0], ([xml]) => readQurTerms(xml)),
          ...resources.parse(QURTERMS[1], ([text]) => readExtendedQurTerms(text)),
        ]
      : [];
  // The question index uses a term's usual spelling, so that is one of its meanings.
  const entries = terms.map(({ spellings, meanings }) => ({ spellings, meanings: [spellings[0], ...meanings] }));
  entries.unshift({ spellings: courtesies(language), meanings: [COURTESY] });
  const keysOf = (folded: string): string[] => [
    lexiconKey(folded, false),
    ...(isEveryday(folded) ? [lexiconKey(folded, true)] : []),
  ];
  return compileLexicon(entries, keysOf, analyserFor(language));
}
