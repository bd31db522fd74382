export { type Citation, citedVerses } from "./cited.ts";
export { findReference, findSura, type Reference } from "./find.ts";
