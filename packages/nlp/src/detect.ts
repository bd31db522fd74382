import { classify } from "./detect/classify.ts";
import { countScripts, type Script } from "./detect/scripts.ts";

/** A text is judged by its opening; a plain one by less still. */
const SAMPLE = 2000;
const GLANCE = 160;
/** In letters. */
const LONGEST_TERM = 16;

/** Common English words that are words in none of the other languages. */
const ENGLISH =
  /\b(?:the|what|how|why|who|when|where|which|does|should|would|with|that|this|from|about|and|you|there|is it|can i|mean|meaning|explain|translate)\b/i;
/** Any letter but English ones and those of scholarly transliteration (ā, ḥ, ʿ). */
const BEYOND_ENGLISH = /[À-ÿĂ-ĩĬ-ũŬ-ʯЀ-\u1dff\u3040-\ud7ff\ufb50-\ufdef\ufe70-\ufefc]/;

const ARABIC_LETTER = /[ء-ي]/;
/** Latin letters, the letters that other languages add to Arabic's, and every later script. */
const BEYOND_ARABIC = /[A-Za-zЀ-ӿٲ-ە\u0700-\u1fff\u200c\u3040-\ud7ff\ufb50-\ufd3d\ufe70-\ufefc]/;
/** Persian and Urdu words that need none of those letters, so that an Arabic keyboard can type them. */
const NOT_ARABIC = /(?:^|\s)(?:است|در|از|را|كه|براي|آيا|شود|دارد|نماز|خدا|روزه|اور|كيا|كا|كيست|كجاست|درباره)(?![ء-ْ])/;
/** How Arabic questions open, on any keyboard. */
const ASKS_IN_ARABIC = /^[^\p{L}]*(?:ما|ماذا|لماذا|[هہھ]ل|[كک][يی]ف|مت[ىیي]|أ[يی]ن|[كک]م)\s/u;

const ADDRESS = /\bhttps?:\/\/\S+|\bwww\.\S+/g;

/**
 * The ISO 639 code of the language that `text` is written in, among the 44 of the base tier. In doubt it is English
 * for Latin letters and Arabic for Arabic ones. Plain English and Arabic are told without the profiles.
 */
export function detectLanguage(text: string): string {
  const opening = text.slice(0, GLANCE);
  if (!BEYOND_ENGLISH.test(opening) && ENGLISH.test(opening)) return "en";
  // A letter in any language may open with a verse, so a long text needs a longer look.
  const sample = text.slice(0, SAMPLE);
  if (isPlainArabic(sample)) return "ar";
  const prose = sample.replace(ADDRESS, " ");
  const script = mainScript(prose);
  if (script === "Arabic") return classify(prose, script, { favourFirst: !NOT_ARABIC.test(prose) });
  return script === "Latin" || script === "Cyrillic" ? classify(prose, script) : script;
}

function isPlainArabic(text: string): boolean {
  return !BEYOND_ARABIC.test(text) && ARABIC_LETTER.test(text) && !NOT_ARABIC.test(text);
}

/** The script that the writer asks in, as against the one that is quoted. */
function mainScript(text: string): Script {
  const counts = countScripts(text);
  const [first = "Latin"] = counts.keys();
  if (counts.size < 2) return first;
  if (first === "Arabic" && endsInEnglish(text)) return "Latin";
  if (first === "Arabic" && ASKS_IN_ARABIC.test(text)) return first;
  const weightOf = (script: Script): number => {
    const letters = counts.get(script) ?? 0;
    const opening = script === first ? 3 : 1;
    // Everyone quotes Arabic, and many borrow a term in Latin letters. Whole sentences are seldom borrowed.
    if (script === "Arabic") return 0.25 * opening * letters;
    if (script !== "Latin") return opening * letters;
    const isTerm = letters <= LONGEST_TERM && !ENGLISH.test(text);
    return (isTerm ? 0.15 : counts.has("Arabic") ? 2 : 1) * opening * letters;
  };
  return [...counts.keys()].reduce((best, script) => (weightOf(script) > weightOf(best) ? script : best));
}

/** An English question after a quotation counts, however long the quotation and however it opens. */
function endsInEnglish(text: string): boolean {
  return /\b(?:what|how|why|who|does|explain|mean)\b[^ء-ي]*$/i.test(text.slice(-GLANCE));
}
