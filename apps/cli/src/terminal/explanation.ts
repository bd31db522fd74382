import type { Explanation } from "@parms/engine";
import { inert } from "./output.ts";

export function formatExplanation({ label, value, parts = [] }: Explanation, indent = 3): string {
  const line = `${" ".repeat(indent)}${value.toFixed(2).padStart(6)}  ${inert(label)}`;
  return [line, ...parts.map((part) => formatExplanation(part, indent + 2))].join("\n");
}
