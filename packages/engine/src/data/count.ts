import type { ParallelCorpus } from "@parms/corpus";
import type { Analyser, Word } from "@parms/nlp";
import { type Postings, PostingsWriter, type Vocabulary } from "@parms/ranking";

/** Counts the terms of each document: the thesis's control vocabulary. `uses` gathers how often each word is written. */
export function countTerms(
  corpus: Pick<ParallelCorpus, "size" | "textsOf">,
  analyser: Analyser,
  vocabulary: Vocabulary,
  uses?: Map<string, number>,
): Postings {
  const writer = new PostingsWriter();
  const seen = new Map<Word, { term: number; root: number; times: number }>();
  const count = (word: Word): void => {
    if (word.stop) return;
    let known = seen.get(word);
    if (!known) {
      known = { term: vocabulary.add(word.term), root: word.root ? vocabulary.add(word.root) : -1, times: 0 };
      seen.set(word, known);
    }
    known.times++;
    writer.add(known.term);
    if (known.root >= 0) writer.add(known.root);
  };
  for (let document = 0; document < corpus.size; document++) {
    for (const text of corpus.textsOf(document)) analyser.scan(text, count);
    writer.endDocument();
    // The analyser forgets its words when they grow too many, and so must this.
    if (!uses && seen.size > 500_000) seen.clear();
  }
  if (uses) for (const [{ folded }, { times }] of seen) uses.set(folded, (uses.get(folded) ?? 0) + times);
  return writer.finish();
}
