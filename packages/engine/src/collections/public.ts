export * from "./archives/public.ts";
export * from "./types.ts";
