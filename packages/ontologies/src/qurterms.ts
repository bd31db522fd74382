import { parseXml } from "./xml.ts";

/** An Islamic term: the ways people spell it, and the words that translators use for it. */
export interface QurTerm {
  spellings: string[];
  meanings: string[];
}

interface QurTermsXml {
  QuranicTermsList: { QuranicTerm: { term: string; meanings: { meaning: string[] } }[] };
}

const items = (list: string): string[] => list.split("|").map((item) => item.trim());

/** The thesis's list. */
export function readQurTerms(xml: string): QurTerm[] {
  const list = parseXml<QurTermsXml>(xml, { isArray: (name) => name === "QuranicTerm" || name === "meaning" });
  return list.QuranicTermsList.QuranicTerm.map(({ term, meanings }) => ({
    spellings: items(term),
    meanings: meanings.meaning,
  }));
}

/** The extended list: a line is `spelling | spelling = meaning | meaning`, or a comment after `#`. */
export function readExtendedQurTerms(text: string): QurTerm[] {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "" && !line.startsWith("#"))
    .map((line) => {
      const [spellings, meanings] = line.split("=").map(items);
      return { spellings, meanings };
    });
}
