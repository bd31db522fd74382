import { arabicRoot, PARTS_OF_SPEECH } from "@parms/ontologies";
import { idOf, stringAt } from "@parms/ranking";
import { KIND } from "../match/grade.ts";
import type { WordGroups } from "../text/text-index.ts";
import { WordSet } from "../text/word-set.ts";
import { candidatesFor, groupsOf, wordsFor } from "./lookup.ts";
import type { Grammar, QuranIndex } from "./quran-index.ts";
import { hasVowels, keyOf, lettersOf, vowelsOf, vowelTest } from "./spelling.ts";

type Analysed = QuranIndex & { grammar: Grammar };

/** The words in the `named` groups, or else in those of the typed word, since people give a word for its root. */
function wordsIn(quran: Analysed, groups: WordGroups, named: readonly number[], typed: string, kind: number): WordSet {
  const ofWord = (): number[] =>
    groupsOf(groups, wordsFor(quran, candidatesFor(quran, typed), "literal").words.slice(0, 1));
  const set = new WordSet(quran.index);
  for (const group of named.length > 0 ? named : ofWord()) set.addGroup(groups, group, kind);
  return set;
}

/** Takes a root in Buckwalter letters, or with any hamza, its letters apart or joined, a doubled letter once, or a weak letter as an alef. */
export function wordsOfRoot(quran: Analysed, typed: string): WordSet {
  const { roots } = quran.grammar;
  const letters = lettersOf(/^[A-Za-z*$]+$/.test(typed) ? arabicRoot(typed) : typed).replace(/[\s.,،-]/g, "");
  const root = letters
    .replace(/[ءإآؤئ]|^ا/g, "أ")
    .replace(/[ىی]/g, "ي")
    .replace("ہ", "ه");
  const known = (spellings: string[]): number[] =>
    spellings.map((each) => idOf(roots.names, each)).filter((id) => id >= 0);
  const named = known([root]);
  const guessed = root.length === 2 ? [root + root[1]] : [..."أوي"].map((weak) => root.replace(/ا|[وي]$/, weak));
  return wordsIn(quran, roots, named.length > 0 ? named : known(guessed), letters, KIND.root);
}

/** Takes a lemma in either spelling. Vowels tell apart those with the same letters. */
export function wordsOfLemma(quran: Analysed, typed: string): WordSet {
  const { lemmas, lemmaKeys } = quran.grammar;
  const key = idOf(lemmaKeys.names, keyOf(lettersOf(typed)));
  const { starts, items } = lemmaKeys.members;
  const spelt = key < 0 ? [] : [...items.subarray(starts[key], starts[key + 1])];
  const lemmaOf = (lemma: number): string => stringAt(lemmas.names, lemma);
  // Without vowels, كتب is not كِتَٰب, which is typed with an alef.
  const agrees = hasVowels(typed) ? vowelTest(typed) : (vowels: string) => typed.includes("ا") || !/A./.test(vowels);
  const named = spelt.filter((lemma) => agrees(vowelsOf(lemmaOf(lemma))));
  return wordsIn(quran, lemmas, named.length > 0 ? named : spelt, typed, KIND.lemma);
}

const CLASSES: Record<string, RegExp> = {
  noun: /^(?:proper )?noun$/,
  name: /^proper noun$/,
  pronoun: /pronoun/,
  adverb: /adverb/,
  conjunction: /conjunction/,
  particle: /particle|preposition|conjunction/,
  اسم: /noun|adjective|adverb/,
  فعل: /^verb$/,
  صفة: /^adjective$/,
  ضمير: /^personal pronoun$/,
  حرف: /particle|preposition|conjunction/,
};

/** The words of a part of speech, given by its tag, its name, or a class such as `pronoun`. Nothing if it is unknown. */
export function wordsOfPart({ index, grammar: { tags } }: Analysed, typed: string): WordSet | undefined {
  const wanted = typed.toLowerCase().replace(/[\s_-]+/g, " ");
  const singular = wanted.replace(/s$/, "");
  const named = Object.entries(PARTS_OF_SPEECH).filter(([tag, name]) =>
    Object.hasOwn(CLASSES, singular)
      ? CLASSES[singular].test(name)
      : tag.toLowerCase() === wanted || (name.startsWith(singular) && singular.length > 3),
  );
  if (named.length === 0) return undefined;
  const set = new WordSet(index);
  for (const [tag] of named) set.addGroup(tags, idOf(tags.names, tag), KIND.filter);
  return set;
}
