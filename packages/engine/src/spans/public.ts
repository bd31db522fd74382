export { type AnswerSpan, LONGEST_PASSAGE } from "@parms/reader";
export { FUSIONS, type Fusion } from "./built-in.ts";
export type { ReadOptions, ReadResult } from "./index.ts";
