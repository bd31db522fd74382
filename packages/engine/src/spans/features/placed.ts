import { memoise } from "@parms/common";
import { foldArabic } from "@parms/nlp";
import { idOf } from "@parms/ranking";
import type { Passage } from "@parms/reader";
import { arabicWords } from "../lore/gather.ts";
import { traitBit, traitsOf } from "../lore/grammar.ts";
import { locate, skeletonOf } from "../lore/locate.ts";
import type { Knowledge } from "../lore/lore.ts";

/** A passage's words, each with what the Quran's lore says of it. */
export interface Placed {
  count: number;
  folded: string[];
  /** Each word's place in the Quran, or -1. */
  places: Int32Array;
  /** Each word's stem and root, or -1. */
  terms: Int32Array;
  traits: Uint32Array;
  /** The number of each word's verse, of its stretch between pauses, and of its phrase, within the passage. */
  verse: Int32Array;
  clause: Int32Array;
  phrase: Int32Array;
}

const REMEMBERED_WORDS = 50_000;
/** A longer word would keep alive the whole passage that it was cut from. */
const LONGEST_REMEMBERED = 12;

function spell(text: string): { folded: string; skeleton: string } {
  const folded = foldArabic(text).replace(/[^\p{L}\p{N}]/gu, "");
  return { folded, skeleton: skeletonOf(folded) };
}

const remembered = memoise(spell, REMEMBERED_WORDS);

export function placePassage({ lore, vectors }: Knowledge, { text, words }: Passage): Placed {
  const count = words.length;
  const spelt = words.map((word) => (word.text.length <= LONGEST_REMEMBERED ? remembered : spell)(word.text));
  const folded = spelt.map((word) => word.folded);
  const skeletons = spelt.map(({ skeleton }) => idOf(lore.skeletons, skeleton));
  const places = locate(lore, skeletons);
  const forms = folded.map((form, word) => (places[word] < 0 ? idOf(lore.forms, form) : lore.formAt[places[word]]));
  const [terms, traits] = [new Int32Array(2 * count).fill(-1), new Uint32Array(count)];
  const [verse, clause, phrase] = [0, 1, 2].map(() => new Int32Array(count));
  const [verseEnd, opener] = [traitBit("verseEnd"), traitBit("and") | traitBit("then")];
  const pause = verseEnd | traitBit("strongPause") | traitBit("weakPause");
  for (let word = 0; word < count; word++) {
    if (forms[word] >= 0) {
      terms[2 * word] = lore.formTerms[2 * forms[word]];
      terms[2 * word + 1] = lore.formTerms[2 * forms[word] + 1];
    } else {
      const [{ stop, term, root } = { stop: true, term: "", root: "" }] = arabicWords(folded[word]);
      if (!stop) terms.set([idOf(vectors.terms, term), idOf(vectors.terms, root ?? "")], 2 * word);
    }
    const { text: written, end } = words[word];
    traits[word] =
      places[word] >= 0 ? lore.traits[places[word]] : traitsOf(written, text.slice(end - 1, words[word + 1]?.start));
    if (word === 0) continue;
    verse[word] = verse[word - 1] + (traits[word - 1] & verseEnd ? 1 : 0);
    clause[word] = clause[word - 1] + (traits[word - 1] & pause ? 1 : 0);
    phrase[word] = phrase[word - 1] + (traits[word - 1] & pause || traits[word] & opener ? 1 : 0);
  }
  traits[count - 1] |= verseEnd;
  return { count, folded, places, terms, traits, verse, clause, phrase };
}
