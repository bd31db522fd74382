import type { ParallelCorpus } from "@parms/corpus";
import type { Analyser, Word } from "@parms/nlp";
import { type Postings, PostingsWriter, type Vocabulary } from "@parms/ranking";

/** Counts the terms of each document: the thesis's control vocabulary. */
export function countTerms(
  corpus: Pick<ParallelCorpus, "size" | "textsOf">,
  analyser: Analyser,
  vocabulary: Vocabulary,
): Postings {
  const writer = new PostingsWriter();
  const count = (word: Word): void => {
    if (!word.stop) writer.add(vocabulary.add(word.term));
  };
  for (let document = 0; document < corpus.size; document++) {
    for (const text of corpus.textsOf(document)) analyser.scan(text, count);
    writer.endDocument();
  }
  return writer.finish();
}
