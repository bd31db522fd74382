import type { Translation, Verse } from "@parms/engine";
import type { Output } from "../operations/index.ts";

function credited({ kind, translator, edition, text }: Translation): string {
  const role = { translation: "Translation", transliteration: "Transliteration", commentary: "Commentary, not Quran" };
  return `${role[kind]} (${translator}, ${edition}): ${text || "[this edition lacks the verse]"}`;
}

function quote(verse: Verse & { translations?: Translation[]; context?: boolean }): string {
  const { ref, suraName, arabic, translation, translations = translation ? [translation] : [], context } = verse;
  return [`Quran ${ref} (${suraName})${context ? ", for context" : ""}`, arabic, ...translations.map(credited)].join(
    "\n",
  );
}

function paragraphs(lead: readonly string[], verses: readonly Verse[]): string {
  return [...lead, ...verses.map(quote)].join("\n\n");
}

export function askText({ confident, corrections, answers }: Output<"ask">): string {
  const lead = corrections.map(({ typed, read }) => `"${typed}" was read as "${read}".`);
  if (answers.length === 0) lead.push("No verse was found.");
  else if (!confident)
    lead.push("No verse answers this well. These are only the nearest; do not offer them as answers.");
  return paragraphs(lead, answers);
}

export function searchText({ total, offset, readAs, notes, suggestions, hits }: Output<"search">): string {
  const shown = hits.length > 0 && hits.length < total ? ` These are ${offset + 1} to ${offset + hits.length}.` : "";
  const others = suggestions.length > 0 ? [`Try: ${suggestions.join("; ")}`] : [];
  return paragraphs([`Verses that match ${readAs}: ${total}.${shown}`, ...notes, ...others], hits);
}

export function versesText({ verses }: Output<"verses">): string {
  return paragraphs([], verses);
}

export function relatedText({ verse, related }: Output<"related">): string {
  return paragraphs([quote(verse), "Related verses, the closest first:"], related);
}
