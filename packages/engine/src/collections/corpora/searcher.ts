import { lazy, ParmsError, quoted } from "@parms/common";
import { referenceKey } from "@parms/corpus";
import { analyserFor } from "@parms/nlp";
import { Vocabulary } from "@parms/ranking";
import { spansOfTerms } from "../../ask/highlights.ts";
import { countTerms } from "../../data/count.ts";
import type { Resources } from "../../data/resources.ts";
import { FieldIndex, meanLength, saturated, total } from "../rank/fields.ts";
import type { Searcher } from "../rank/searcher.ts";
import { cacheKey } from "../shelf.ts";
import { shortlistUnits } from "./shortlist.ts";
import { type CorpusHeader, openUnits } from "./store.ts";

/** BM25's k1 for each edition that is merged, and its b. */
const [SATURATION, LENGTH_BIAS] = [0.4, 0.5];

/** The editions in one language are merged, so that the asker's words meet some translator's. */
export function corpusSearcher(
  resources: Resources,
  name: string,
  folder: string,
  header: CorpusHeader,
  language: string,
): Searcher {
  const { editions, size, revision } = header;
  const unitAt = openUnits(folder, header);
  const analyser = analyserFor(language);
  const columns = editions.flatMap((edition, at) => (edition.language === language ? at + 1 : []));
  const textsOf = (unit: number): string[] => unitAt(unit).filter((_, column) => columns.includes(column));
  const { part, lengths } = resources.cache.get(
    cacheKey(name, `terms-${language}`, { revision, SATURATION, LENGTH_BIAS }),
    () => {
      const vocabulary = new Vocabulary();
      const sums = columns.map(() => 0);
      const measured = (unit: number): string[] => {
        const texts = textsOf(unit);
        for (const [at, text] of texts.entries()) sums[at] += (text || texts.join("")).length;
        return texts;
      };
      const counts = countTerms({ size, textsOf: measured }, analyser, vocabulary);
      const [postings, relative] = saturated(counts, meanLength(counts) || 1, SATURATION * columns.length, LENGTH_BIAS);
      return { part: { terms: vocabulary.toTable(), fields: [postings], lengths: [relative] }, lengths: sums };
    },
  );
  const index = new FieldIndex([part], 1);
  // The encoder reads one edition: the tersest, which costs least. Another stands in where it has a gap.
  const tersest = lengths.indexOf(Math.min(...lengths));
  const all = (): string[][] => Array.from({ length: size }, (_, unit) => textsOf(unit));
  const gists = (): string[] => all().map((texts) => texts[tersest] || texts.find(Boolean) || "");
  const parts = [{ name: language, revision, size, documents: all, gists }];
  const units = lazy(() => new Map(Array.from({ length: size }, (_, unit) => [referenceKey(unitAt(unit)[0]), unit])));
  return {
    kind: "corpus",
    shelf: { name, language, parts, gistLength: total(lengths) / columns.length / size },
    index,
    analyser,
    refOf: (unit) => unitAt(unit)[0],
    documentOf: (ref) => units().get(referenceKey(ref)) ?? -1,
    shortlist(request) {
      const { edition } = request;
      if (edition && !editions.some(({ id }) => id === edition.toLowerCase())) {
        throw new ParmsError(
          "not-found",
          `${name} has no edition ${quoted(edition)}; it has ${editions.map(({ id }) => id).join(", ")}.`,
        );
      }
      return shortlistUnits(index, analyser, request);
    },
    present(unit, score, marked, { edition: wanted }) {
      const [ref, ...cells] = unitAt(unit);
      const texts = editions.flatMap(({ id, ...about }, at) => {
        const text = cells[at];
        if (!text || (wanted && id !== wanted.toLowerCase())) return [];
        return {
          edition: id,
          ...about,
          text,
          highlights: about.language === language ? spansOfTerms(text, analyser, marked) : [],
        };
      });
      return { kind: "unit", ref, score, texts };
    },
  };
}
