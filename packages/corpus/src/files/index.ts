export { type Aligned, alignEditions, type Problem, referenceKey } from "./align.ts";
export { type EditionFile, readEditionFile } from "./read.ts";
