import type { Archive } from "@parms/archive";
import { analyserFor } from "@parms/nlp";
import { idOf, stringAt } from "@parms/ranking";
import { spansOfTerms } from "../../ask/highlights.ts";
import type { Resources } from "../../data/resources.ts";
import { languagesOf } from "../languages.ts";
import { FieldIndex, total } from "../rank/fields.ts";
import type { Searcher } from "../rank/searcher.ts";
import { opening } from "../vectors/embedded.ts";
import { citationsIn } from "./citations.ts";
import { linksOf } from "./links.ts";
import { fieldsOf, gistOf, indexedParts, tellingText } from "./parts.ts";
import { shortlistEntries } from "./shortlist.ts";

const SAMPLE = 48;

export function archiveLanguages(archive: Archive): string[] {
  return languagesOf(archive.sample(SAMPLE).map(tellingText));
}

/** One index serves all of an archive's languages; they differ in how a question is read. */
export function archiveSearchers(
  resources: Resources,
  archive: Archive,
  languages: readonly string[],
): (language: string) => Searcher {
  const index = new FieldIndex(indexedParts(resources, archive, languages), 3);
  const links = linksOf(index);
  const gistLengths = archive.sample(SAMPLE).map((entry) => opening(gistOf(entry)).length);
  const parts = index.parts.map(({ number, revision, numbers }) => ({
    name: String(number),
    revision,
    size: numbers.length,
    *documents() {
      for (const entry of archive.entries(number)) yield fieldsOf(entry);
    },
    gists: () => Array.from(archive.entries(number), gistOf),
  }));
  // With several languages, only a multilingual encoder will do.
  const shelf = {
    name: archive.name,
    language: languages.find((each) => each !== "en") ?? "en",
    parts,
    gistLength: total(gistLengths) / (gistLengths.length || 1),
  };
  const refOf = (document: number): string => {
    const [{ ids }, place] = index.locate(document);
    return stringAt(ids, place);
  };
  function documentOf(ref: string): number {
    const id = archive.get(ref)?.id ?? "";
    let first = 0;
    for (const { ids, numbers } of index.parts) {
      if (idOf(ids, id) >= 0) return first + idOf(ids, id);
      first += numbers.length;
    }
    return -1;
  }
  return (language) => {
    const analyser = analyserFor(language);
    return {
      kind: "archive",
      shelf,
      index,
      analyser,
      refOf,
      documentOf,
      shortlist: (request) => shortlistEntries(index, links, analyser, request),
      present(document, score, marked) {
        const entry = archive.get(refOf(document));
        if (!entry) return undefined;
        const { key: _key, id, ...fields } = entry;
        const [title, question, answer] = [entry.title ?? "", entry.question, entry.answer].map((text) =>
          spansOfTerms(text, analyser, marked),
        );
        return {
          kind: "entry",
          ref: id,
          score,
          ...fields,
          highlights: { title, question, answer },
          citations: citationsIn(entry.answer),
        };
      },
    };
  };
}
