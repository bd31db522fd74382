import { ParmsError, quoted } from "@parms/common";
import {
  PARAMETER_CHOICES,
  type Parms,
  PRESETS,
  type Preset,
  type RankOptions,
  THESIS_EDITIONS,
  type ThesisParameters,
} from "@parms/engine";
import type { System } from "@parms/eval";

export type Parameter = keyof ThesisParameters;
type Value = ThesisParameters[Parameter];

/** One of our own systems. With no preset it is the default ranker. */
export interface Spec {
  name: string;
  preset?: Preset;
  parameters?: Partial<ThesisParameters>;
}

/** Every value worth trying for a parameter. */
export function choicesOf(parameter: Parameter): readonly Value[] {
  if (parameter === "translation") return [...new Set(THESIS_EDITIONS), "side-by-side", "merged"];
  return parameter === "cutoff" ? [1, 5, 10] : PARAMETER_CHOICES[parameter];
}

/** `stop-words`, `stop_words` and `stopWords` are one name. */
export function parseParameter(text: string): Parameter {
  const names = Object.keys(PRESETS.bps) as Parameter[];
  const parameter = names.find((name) => name.toLowerCase() === text.toLowerCase().replace(/[\s_-]/g, ""));
  if (!parameter)
    throw new ParmsError("invalid-input", `${quoted(text)} is not a parameter. Choose from: ${names.join(", ")}.`);
  return parameter;
}

const SWITCHES: Record<string, string> = { on: "true", yes: "true", off: "false", no: "false" };

export function parseValue(parameter: Parameter, text: string): Value {
  const typed = text.trim().toLowerCase();
  if (parameter === "translation" && typed) return typed;
  if (parameter === "cutoff" && /^[1-9]\d*$/.test(typed)) return Number(typed);
  const choices = choicesOf(parameter);
  const value = choices.find((choice) => String(choice) === typed || String(choice) === SWITCHES[typed]);
  if (value === undefined)
    throw new ParmsError(
      "invalid-input",
      `${parameter} cannot be ${quoted(text)}. Choose from: ${choices.join(", ")}.`,
    );
  return value;
}

/** Reads `default`, `eps` or `eps:translation=en.shakir,rerank=true`. Anything else is not a system. */
export function parseSpec(name: string): Spec | undefined {
  const [, base, changes] = /^([a-z]+)(?::(.*))?$/.exec(name.toLowerCase()) ?? [];
  if (base === "default" && !changes) return { name };
  if (!Object.hasOwn(PRESETS, base)) return undefined;
  const entries = (changes?.split(",") ?? []).map((change) => {
    const [key, value = ""] = change.split("=");
    const parameter = parseParameter(key);
    return [parameter, parseValue(parameter, value)];
  });
  return { name, preset: base as Preset, parameters: Object.fromEntries(entries) };
}

/** A system's own `cutoff` parameter overrides the depth in `options`. */
export function systemOf(parms: Parms, { name, preset, parameters }: Spec, options: RankOptions): System {
  const settings = { ...options, preset, parameters, top: parameters?.cutoff ?? options.top };
  return { name, rank: ({ text, lang }) => parms.rank(text, { ...settings, lang }) };
}
