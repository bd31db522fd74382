import type { Draft } from "./entry.ts";

/** A short hash. The module is fetched here because loading it slows every command's start. */
export function digest(text: string): string {
  return process.getBuiltinModule("node:crypto").hash("sha256", text).slice(0, 24);
}

/** Spacing and line breaks do not make a text another one. */
export function evenlySpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ");
}

/** Equal for duplicates: the same question with the same answer. */
export function fingerprintOf({ title, question, answer }: Draft): string {
  return digest(`${evenlySpaced(question || (title ?? ""))}\n${evenlySpaced(answer)}`);
}
