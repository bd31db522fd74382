import type { ParallelCorpus } from "@parms/corpus";
import type { Analyser, Word } from "@parms/nlp";
import { type Postings, PostingsWriter, type Vocabulary } from "@parms/ranking";

/** Counts the terms of each document: the thesis's control vocabulary. `onWord` hears each word with its term. */
export function countTerms(
  corpus: Pick<ParallelCorpus, "size" | "textsOf">,
  analyser: Analyser,
  vocabulary: Vocabulary,
  onWord?: (term: number, word: Word) => void,
): Postings {
  const writer = new PostingsWriter();
  const count = (word: Word): void => {
    if (word.stop) return;
    const term = vocabulary.add(word.term);
    writer.add(term);
    onWord?.(term, word);
    if (word.root) writer.add(vocabulary.add(word.root));
  };
  for (let document = 0; document < corpus.size; document++) {
    for (const text of corpus.textsOf(document)) analyser.scan(text, count);
    writer.endDocument();
  }
  return writer.finish();
}
