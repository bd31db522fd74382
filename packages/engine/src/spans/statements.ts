import type { Span } from "../data/verse.ts";

interface Rules {
  /** Ends a statement: a pause at which a reciter may stop, or the end of a sentence. */
  end: RegExp;
  /** Opens words that limit or reverse what came before, and so belong with it. */
  limits: RegExp;
  /** Opens words that only report a question or a claim, and so belong with the reply. */
  reports: RegExp;
}

const RULES: Record<"ar" | "en", Rules> = {
  ar: {
    end: /()\s[ۖۗۘۚ]\s/g,
    limits: /^(?:[وف]?(?:إلا|لكن|بل|إن لم|من لم|من اضطر|من كان)|حتى|كلا|[فو]إن|فإذا|سبحانه) /,
    reports: /^[وف]?(?:يسألونك|يسألك|يستفتونك|يستنبئونك|قالوا|قالت|يقولون|سيقول\S*|قال الذين)(?: |$)/,
  },
  en: {
    end: /([.?!]["'”’)\]]*)\s+(?=["'“‘([]*[A-Z])/g,
    limits:
      /^\W*(?:But|Except|Unless|Yet|However|Rather|Nay|No\b|Save|Until|Exalted|(?:And|Then|So) (?:if|whoever (?:is|cannot|does not)))/,
    reports: /^\W*(?:And )?(?:they|people|the \w+) (?:will )?(?:ask|question|request|say|said)\b/i,
  },
};

/**
 * Cuts a verse into statements that can stand alone. A mark on less could mislead, as "do not approach prayer" would
 * without "while you are intoxicated", so nothing is cut at a comma or before an exception.
 */
export function statementsOf(text: string, language: "ar" | "en"): Span[] {
  const { end: ends, limits, reports } = RULES[language];
  const statements: Span[] = [];
  let [start, piece] = [0, 0];
  for (const { 0: gap, 1: kept, index } of text.matchAll(ends)) {
    const joined = reports.test(text.slice(piece, index)) || limits.test(text.slice(index + gap.length));
    piece = index + gap.length;
    if (joined) continue;
    statements.push({ start, end: index + kept.length });
    start = piece;
  }
  return [...statements, { start, end: text.length }];
}
