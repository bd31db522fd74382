import { VERSE_COUNT, type VerseId, verseId } from "@parms/corpus";
import { parseXml } from "./xml.ts";

export interface Concept {
  id: number;
  arabic: string;
  english: string;
}

/** Segment numbers are QurAna's own and run through the whole Quran. */
interface Segment {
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

/** Eight pronouns have two antecedents, written as one `pron` inside another. */
function readNodes(nodes: XmlNode[], verse: AnnotatedVerse): void {
  for (const { seg, pron, ":@": attributes } of nodes) {
    if (seg) verse.segments.push({ id: Number(attributes.id), text: seg[0]?.["#text"] ?? "" });
    if (!pron) continue;
    const position = verse.segments.length;
    readNodes(pron, verse);
    const [first, last] = attributes.ant.split(" ").map(Number);
    verse.pronouns.push({
      segment: verse.segments[position].id,
      antecedent: first > 0 ? [first, last] : undefined,
      concept: Number(attributes.con),
    });
  }
}

/** Reads one file per sura. The result is indexed by {@link VerseId}. */
export function readPronouns(suraFiles: readonly string[]): AnnotatedVerse[] {
  const verses: AnnotatedVerse[] = Array.from({ length: VERSE_COUNT }, () => ({ segments: [], pronouns: [] }));
  for (const xml of suraFiles) {
    const [sura] = parseXml<XmlNode[]>(xml, { preserveOrder: true });
    for (const node of sura.chapter ?? []) {
      const verse: VerseId = verseId(Number(sura[":@"].id), Number(node[":@"].id));
      readNodes(node.verse ?? [], verses[verse]);
    }
  }
  return verses;
}
