import type { Verse } from "../state/api.ts";
import { namesIn, type Text } from "../text/index.ts";

export function placeName({ suraName, suraArabicName, ref }: Verse, text: Text): string {
  return `${namesIn(text, suraName, suraArabicName)[0]} ${ref}`;
}

/** A verse to paste elsewhere: the Arabic, the translation, and where both are from. */
export function citation(verse: Verse, text: Text): string {
  const place = text.verse.cited(placeName(verse, text));
  const { translation } = verse;
  if (!translation?.text) return `${verse.arabic}\n\n— ${place}`;
  const credit = `${text.verse.kinds[translation.kind]}: ${translation.translator}`;
  // Commentary comes after the citation, so that nobody takes it for the verse.
  if (translation.kind === "commentary") return `${verse.arabic}\n\n— ${place}\n\n${credit}\n${translation.text}`;
  return `${verse.arabic}\n\n${translation.text}\n\n— ${place} (${credit})`;
}
