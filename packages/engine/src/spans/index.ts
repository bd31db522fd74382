import type { Resources } from "../data/resources.ts";

export type SpansFeature = object;

export function spansFeature(_resources: Resources): SpansFeature {
  return {};
}
