import { lazy } from "@parms/common";
import { Analyser, type Filters } from "../analyser.ts";
import { foldLatin } from "../fold.ts";
import { ENGLISH_STEMMERS, type StemmerName } from "../stemmers.ts";
import { FUNCTION_WORDS, THESIS_STOP_WORDS } from "./english-stop-words.ts";

/** Forms that no suffix rule reaches, each after its plain form. */
const IRREGULAR = `child children, man men, woman women, wife wives, life lives, thief thieves, calf calves, foot feet,
tooth teeth, wolf wolves, half halves, eat ate eaten eateth, drink drank drunken, slay slew slain, steal stole stolen,
speak spoke spoken, write wrote written, forbid forbade forbidden, forgive forgave forgiven forgiveth,
forget forgot forgotten, give gave given giveth, take took taken taketh, send sent sendeth, spend spent, teach taught,
fight fought, buy bought, sell sold, seek sought, bring brought, build built, choose chose chosen, hide hid hidden,
swear swore sworn, wear wore worn, throw threw thrown, strike struck, sleep slept, flee fled, feed fed, pay paid,
lend lent, lose lost, know knew known knoweth, see saw seen, hear heard, tell told, make made maketh, break broke broken,
begin began begun, die died dying, lie lied lying, love loveth, guide guideth, blow blew blown, ride rode ridden,
meet met, keep kept, lead led, mislead misled, find found, feel felt, fall fell fallen, sit sat, stand stood,
breastfeed breastfeeds breastfeeding breastfed`;

const plainForms = lazy(() => {
  const groups = IRREGULAR.split(",").map((group) => group.trim().split(" "));
  return new Map(groups.flatMap(([plain, ...forms]) => forms.map((form) => [form, plain] as const)));
});

export function english(): Filters {
  return {
    fold: foldLatin,
    stopWords: FUNCTION_WORDS(),
    stem: (word) => ENGLISH_STEMMERS.snowball(plainForms().get(word) ?? word),
  };
}

/** English as the thesis analyses it, with or without its long stop list and a stemmer. */
export function thesisAnalyser(options: { stopWords: boolean; stemmer?: StemmerName }): Analyser {
  return new Analyser({
    fold: foldLatin,
    stopWords: options.stopWords ? THESIS_STOP_WORDS() : undefined,
    stem: options.stemmer && ENGLISH_STEMMERS[options.stemmer],
  });
}
