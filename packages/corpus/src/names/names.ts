import { lazy } from "@parms/common";
import { parseRange } from "../reference.ts";
import { suraInfo } from "../sura.ts";
import type { VerseId } from "../verse.ts";
import { NAMED_PASSAGES, NAMED_VERSES, SURAS, TITLES } from "./lists.ts";
import { type Named, nameTable } from "./table.ts";

const suras = nameTable(() =>
  SURAS.split("\n").flatMap((line, before) =>
    [suraInfo(before + 1).arabicName, ...line.split(" ")].map((name): [string, number] => [name, before + 1]),
  ),
);

const titleKey = (title: string): string => title.toLowerCase().replace(/^the|[^a-z]/g, "");

const titles = lazy(() => {
  const usual = SURAS.split("\n").map((_, before) => `${before + 1} ${suraInfo(before + 1).meaning.split(",")[0]}`);
  return new Map(
    [...usual, ...TITLES.split(",")].map((entry) => [titleKey(entry.replace(/\d+ /, "")), Number.parseInt(entry, 10)]),
  );
});

function byRanges(list: string): [name: string, ranges: string][] {
  return list.split("\n").flatMap((line) => {
    const [ranges, ...names] = line.split(" ");
    return names.map((name): [string, string] => [name, ranges]);
  });
}

const namedVerses = nameTable(() => byRanges(NAMED_VERSES));
const namedPassages = nameTable(() => byRanges(NAMED_PASSAGES));

const BEFORE_SURA = /^(?:s(?:u|oo|ou|o)r[aeo]|chapter|سور[هت])/;
const AFTER_SURA = /(?:surah?|suresi|s[hy]ari+f|shareef|شريف)$/;
const BEFORE_VERSE = /^(?:a+y+[ae]*|(?:the|le)?verse(?:ofthe|of|tdu)|اي[هت])/;
const AFTER_VERSE = /^(?:the)?(.+)verse$/;

/** Looks up what follows a word such as "sura", whose last letter may be a `t` or an `h`, or the name's first. */
function following<T>(marker: RegExp, text: string, find: (name: string) => T | undefined): T | undefined {
  const length = marker.exec(text)?.[0].length;
  if (length === undefined) return undefined;
  const rest = text.slice(length);
  return (/^[ht]./.test(rest) ? find(rest.slice(1)) : undefined) ?? find(rest);
}

function anySura(name: string): number | undefined {
  return suras(name)?.value ?? titles().get(titleKey(name));
}

/** The sura that folded words name, written without their spaces. */
export function suraNamed(text: string): Named<number> | undefined {
  const marked =
    following(BEFORE_SURA, text, anySura) ?? (AFTER_SURA.test(text) && anySura(text.replace(AFTER_SURA, "")));
  if (marked) return { value: marked, fit: "certain" };
  const named = suras(text);
  const titled = named ? undefined : titles().get(titleKey(text));
  return titled ? { value: titled, fit: "doubtful" } : named;
}

/** The verses that have this popular name, such as Ayat al-Kursi. */
export function passageNamed(text: string): VerseId[] | undefined {
  const english = AFTER_VERSE.exec(text)?.[1];
  const named = english ? namedVerses(english) : (following(BEFORE_VERSE, text, namedVerses) ?? namedPassages(text));
  return named?.value.split(",").flatMap(parseRange);
}
