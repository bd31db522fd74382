import { memoise } from "@parms/common";
import { analyserFor, courtesies, foldArabic, lightWords, type Word } from "@parms/nlp";

const COURTESY = 0.1;
const LIGHT = 0.4;

function wordsOf(text: string, language: string): Word[] {
  const words: Word[] = [];
  analyserFor(language).scan(text, (word) => words.push(word));
  return words;
}

const fillers = memoise((language: string) => {
  const fold = (text: string): string => (language === "ar" ? foldArabic(text) : text);
  const phrases = new Set(fold(courtesies(language).join(",")).split(","));
  const openers = new Set([...phrases].map((phrase) => phrase.split(" ")[0]));
  return { phrases, openers, light: new Set(fold(lightWords(language)).split(/\s/)) };
}, 64);

const LONGEST_COURTESY = 4;

/** A question's telling words, each once, with a weight that is low for those that only frame it. */
export function tellingWords(question: string, language: string): Map<Word, number> {
  const { phrases, openers, light } = fillers(language);
  const words = wordsOf(question, language);
  const telling = new Map<Word, number>();
  let framedUntil = 0;
  words.forEach((word, at) => {
    let phrase = "";
    const reach = openers.has(word.folded) ? Math.min(words.length, at + LONGEST_COURTESY) : at;
    for (let end = at; end < reach; end++) {
      phrase += (phrase && " ") + words[end].folded;
      if (phrases.has(phrase)) framedUntil = Math.max(framedUntil, end + 1);
    }
    if (word.stop || word.folded.length < 2) return;
    const weight = at < framedUntil ? COURTESY : light.has(word.folded) ? LIGHT : 1;
    telling.set(word, Math.max(weight, telling.get(word) ?? 0));
  });
  return telling;
}

/** Who, where, how many or when, what, yes or no, why or how, a list of named things, which one. */
const QUESTION_TYPES = [
  /^(?:\S+ )?من /,
  /(?:^| )اين /,
  /(?:^| )(?:كم|متي|عدد|مده) /,
  /^(?:ما|ماذا|ماهي|ماهو|بماذا|بم) /,
  /(?:^| )[وف]?(?:هل|الا|اليس) /,
  /(?:^| )[وف]?(?:لماذا|كيف|سبب|الدليل|الدلاءل|دليل) /,
  /(?:^| )(?:اسم|اسماء|انواع|المذكور\S*|(?:التي|الذين|الذي) (?:ذكر|ورد)\S*) /,
  /^(?:ما|من) ?(?:هي|هو|هم) ال\S+ (?:الذي|التي|الذين) /,
];

/** Which types an Arabic question is of, as ones and zeros. */
export function questionTypes(question: string): number[] {
  const plain = wordsOf(question, "ar").reduce((text, { folded }) => `${text}${folded} `, "");
  return QUESTION_TYPES.map((pattern) => Number(pattern.test(plain)));
}
