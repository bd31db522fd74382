import type { Commentary, Stem, VersePronoun, VerseWord } from "@parms/engine";
import { inert, styled, wrapped } from "../../terminal/output.ts";

/** One item a line: columns of Arabic do not line up in a terminal. */
function layer(title: string, source: string, lines: readonly string[]): string {
  const heading = wrapped(`${styled("bold", inert(title))}  ${styled("dim", inert(source))}`, 3);
  return [heading, ...lines.map((line) => wrapped(inert(line), 5))].join("\n");
}

function formatStem({ partOfSpeech, grammar, lemma, root }: Stem): string {
  return [grammar ? `${partOfSpeech} (${grammar})` : partOfSpeech, lemma && `lemma ${lemma}`, root && `root ${root}`]
    .filter(Boolean)
    .join(", ");
}

export function formatWords(words: readonly VerseWord[]): string {
  const lines = words.map(
    ({ position, text, gloss, stems }) => `${position}. ${text}  "${gloss}"  ${stems.map(formatStem).join(" + ")}`,
  );
  return layer("Word by word", "Quranic Arabic Corpus, by Kais Dukes (corpus.quran.com)", lines);
}

export function formatAntecedent({ antecedent }: VersePronoun): string {
  return antecedent.length > 0 ? `refers to ${antecedent.map(({ text, ref }) => `${text} in ${ref}`).join(", ")}` : "";
}

export function formatPronouns(pronouns: readonly VersePronoun[]): string {
  const lines = pronouns.map((pronoun) => {
    const { text, word, concept } = pronoun;
    const meaning = concept ? `${concept.english || concept.arabic} (concept ${concept.id})` : "nothing in particular";
    return [`${word.text}  pronoun ${text || "(elided)"} means ${meaning}`, formatAntecedent(pronoun)]
      .filter(Boolean)
      .join("; ");
  });
  const source = "QurAna, by Abdul-Baquee M. Sharaf (TextMiningTheQuran.com)";
  return layer("Pronouns", source, lines.length > 0 ? lines : ["None in this verse."]);
}

/** A bar down the margin sets commentary apart from the Quran. */
export function formatCommentary({ title, credit, covers, text, note }: Commentary): string {
  const body = wrapped(inert(text || "(No comment on this verse.)"), 5).replace(/^ {5}/gm, `   ${styled("dim", "│")} `);
  const heading = layer(`Commentary on ${covers}`, title.includes(credit) ? title : `${title}, by ${credit}`, []);
  return [heading, body, ...(note ? [styled("dim", wrapped(inert(`About this copy: ${note}`), 3))] : [])].join("\n");
}
