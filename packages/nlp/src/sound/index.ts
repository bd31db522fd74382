export { findSound } from "./find.ts";
export { type SoundIndex, soundIndex } from "./sound-index.ts";
