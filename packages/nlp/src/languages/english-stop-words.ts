import { lazy } from "@parms/common";

const GRAMMAR = `a an the this that these those and or but nor so yet if then than as because although though while
whether unless until of in on at to for from by with into onto upon unto about over under through out up down off
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
it its itself they them their theirs themselves who whom whose which what when where why how there here
am is are was were be been being have has had having do does did doing shall should would could can may might must
not no also too very just such any some each both other own same again only even
dont doesnt didnt isnt arent wasnt werent cant cannot couldnt shouldnt wouldnt wont havent hasnt im ive youre theyre
o ye thee thou thy thine hath hast doth dost shalt wilt lo verily indeed surely s t`;

/** Words too common to tell documents apart in general prose. The thesis's worked example drops the last two. */
const COMMON = `will all above across after against along already always among another anyone anything around away
before behind below beside besides between beyond during either else ever every everyone everything except few first
further get gets getting go goes going gone got however inside instead last least less let like many more most much
near neither never next none nothing now often once one ones others perhaps please quite rather really said say says
see seem seems several since someone something sometimes soon still sure take tell thank thanks therefore thus together
towards toward us use used using want wants way well whatever whenever whereas wherein wherever whoever within without
yes according came come comes know knows known ask asking able regarding believe allah`;

const wordsOf = (...lists: string[]): ReadonlySet<string> => new Set(lists.join(" ").split(/\s+/));

/** The default list is short: in scripture, words such as "near", "will" and "one" carry meaning. */
export const FUNCTION_WORDS = lazy(() => wordsOf(GRAMMAR));

export const THESIS_STOP_WORDS = lazy(() => wordsOf(GRAMMAR, COMMON));
