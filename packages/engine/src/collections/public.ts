export * from "./archives/public.ts";
export type { CorpusReport } from "./corpora/index.ts";
export { readThreads, type Thread } from "./selection/threads.ts";
export * from "./types.ts";
