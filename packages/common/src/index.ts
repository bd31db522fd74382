export { temporaryPath, writeAtomically } from "./atomic-write.ts";
export { type ErrorCode, messageOf, ParmsError, quoted } from "./error.ts";
export { lazy, memoise } from "./lazy.ts";
export type { OnProgress, Progress } from "./progress.ts";
export { type Random, seededRandom, shuffled } from "./random.ts";
