import { VERSE_COUNT, type VerseId, verseId } from "@parms/corpus";
import { parseXml } from "./xml.ts";

export interface Concept {
  id: number;
  arabic: string;
  english: string;
}

/** Segment numbers are QurAna's own and run through a sura. */
export interface Segment {
  id: number;
  text: string;
}

export interface Pronoun {
  segment: number;
  /** The first and last segment of the antecedent, where the text has one. */
  antecedent?: [first: number, last: number];
  concept: number;
}

export interface AnnotatedVerse {
  segments: Segment[];
  pronouns: Pronoun[];
}

interface XmlNode {
  ":@": Record<string, string>;
  "#text"?: string;
  chapter?: XmlNode[];
  verse?: XmlNode[];
  pron?: XmlNode[];
  seg?: XmlNode[];
}

export function readConcepts(xml: string): Concept[] {
  type Entry = { id: string; arabic?: string; english?: string };
  const document = parseXml<Record<string, { con: Entry[] }>>(xml, { isArray: (name) => name === "con" });
  return Object.values(document)[0].con.map(({ id, arabic = "", english = "" }) => ({
    id: Number(id),
    arabic,
    english,
  }));
}

function readVerse(nodes: XmlNode[]): AnnotatedVerse {
  const verse: AnnotatedVerse = { segments: [], pronouns: [] };
  for (const node of nodes) {
    const segments = (node.pron ?? [node]).filter(({ seg }) => seg);
    verse.segments.push(
      ...segments.map((each) => ({ id: Number(each[":@"].id), text: each.seg?.[0]?.["#text"] ?? "" })),
    );
    if (!node.pron) continue;
    const [first, last] = node[":@"].ant.split(" ").map(Number);
    verse.pronouns.push({
      segment: Number(segments[0][":@"].id),
      antecedent: first > 0 ? [first, last] : undefined,
      concept: Number(node[":@"].con),
    });
  }
  return verse;
}

/** Reads one file per sura. The result is indexed by {@link VerseId}. */
export function readPronouns(suraFiles: readonly string[]): AnnotatedVerse[] {
  const verses: AnnotatedVerse[] = Array.from({ length: VERSE_COUNT }, () => ({ segments: [], pronouns: [] }));
  for (const xml of suraFiles) {
    const [sura] = parseXml<XmlNode[]>(xml, { preserveOrder: true });
    for (const node of sura.chapter ?? []) {
      const verse: VerseId = verseId(Number(sura[":@"].id), Number(node[":@"].id));
      verses[verse] = readVerse(node.verse ?? []);
    }
  }
  return verses;
}
