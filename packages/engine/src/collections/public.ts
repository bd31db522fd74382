export * from "./archives/public.ts";
