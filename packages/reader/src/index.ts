export { LONGEST_SPAN, lengthClass, spanChances } from "./chances.ts";
export { decodeSpans, MOST_SPANS } from "./decoder.ts";
export { corrected, fuseScores, fusionRows } from "./fusion/fuse.ts";
export type { Dense } from "./network/dense.ts";
export { type Lstm, type LstmSteps, softsign } from "./network/lstm.ts";
export { applyTagger, INSIDE_SCALE, scoresOf, TAGGER_OUTPUTS, type Tagger, type TaggerPass } from "./network/tagger.ts";
export { LONGEST_PASSAGE, type Passage, splitPassage } from "./passage.ts";
export type { AnswerSpan, Reader, Scores } from "./types.ts";
