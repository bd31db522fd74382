import type { Filters } from "../analyser.ts";
import { chain, dropSuffix } from "./affixes.ts";
import { arabicScriptFold } from "./folds.ts";
import { functionWords } from "./stop-words.ts";

const VERBS = /^(?:بود|باش|شد|شو|کرد|کن|دار)/;

/** Words that only look as if they began with the verbal prefix. */
const NOT_A_VERB =
  /^مي(?:ان(?:ه|ي|[شتم]ان|جي.*|گين)?$|راث|وه|زان|ثاق|عاد|قات|لاد|لي|هن|همان|دان$|داني$|كاييل|كال|زبان|مون|سر$|ت$)/;

const dropVerbalPrefix = (word: string): string => (NOT_A_VERB.test(word) ? word : word.replace(/^ن?مي(?=..)/, ""));

/** A prefix or a plural gives one term whether it is joined, or set off by a half-space or a space. */
export function persian(): Filters {
  const fold = chain(arabicScriptFold("ۆ:و"), (word) => word.replace(/ءي/g, "يي").replace(/(?<=ا)ء$/, ""));
  return {
    fold,
    stopWords: new Set(
      functionWords("fa")
        .flatMap((word) => (VERBS.test(word) ? [word, `می${word}`, `نمی${word}`] : word))
        .map(fold),
    ),
    stem: chain(
      dropVerbalPrefix,
      dropSuffix("ها هاي هايي هايم هايت هايش هايمان هايتان هايشان", 2),
      dropSuffix("ترين شان تان يشان يتان", 3),
      // A final ه or م stays: روزه (fasting) is not روز (day), nor مردم (people) مرد (man).
      dropSuffix("ي يي", 3),
      dropSuffix("ان ات ين يان اند ند يد يم", 3),
      dropSuffix("ان", 3),
    ),
  };
}
