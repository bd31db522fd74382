import type { Filters } from "../analyser.ts";
import { chain, dropSuffix, wordsOf } from "./affixes.ts";
import { arabicScriptFold } from "./folds.ts";

/** With the affixes that a half-space or a space sets apart from their word. */
const STOP_WORDS = `و به که را از در است برای بر این آن با تا یا هم نیز اما ولی اگر پس چون هر من تو او ما شما آنها آنان ایشان
وی خود همان همین آنچه آنکه اینکه چه چی چرا چگونه چطور چیست کیست کجا کجاست کدام آیا درباره مورد هست هستند نیست بود بودند باشد
باشند شد شده شود شوند میشود کرد کرده کند کنند کنم کنیم کنید میکند میکنند دارد دارند باید نه یک
می نمی ها های هایی هایم هایت هایش هایمان هایتان هایشان ای ام ات اش ایم اید اند ی تر ترین شان تان مان`;

/** Words that only look as if they began with the verbal prefix. */
const NOT_A_VERB =
  /^مي(?:ان(?:ه|ي|[شتم]ان|جي.*|گين)?$|راث|وه|زان|ثاق|عاد|قات|لاد|لي|هن|همان|دان$|داني$|كاييل|كال|زبان|مون|سر$|ت$)/;

const dropVerbalPrefix = (word: string): string => (NOT_A_VERB.test(word) ? word : word.replace(/^ن?مي(?=..)/, ""));

/** A prefix or a plural gives one term whether it is joined, or set off by a half-space or a space. */
export function persian(): Filters {
  const fold = chain(arabicScriptFold("ۆ:و"), (word) => word.replace(/ءي/g, "يي").replace(/(?<=ا)ء$/, ""));
  return {
    fold,
    stopWords: new Set(wordsOf(STOP_WORDS).map(fold)),
    stem: chain(
      dropVerbalPrefix,
      dropSuffix("ها هاي هايي هايم هايت هايش هايمان هايتان هايشان", 2),
      dropSuffix("ترين شان تان يشان يتان", 3),
      dropSuffix("ان ات ين يان گان اند ند يد يم ي يي ش م", 3),
      dropSuffix("ه ي ان", 3),
    ),
  };
}
