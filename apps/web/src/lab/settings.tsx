import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useText } from "../text/index.ts";

/** A preset and the parameters that differ from it, as they stand in a URL. */
export type Settings = Record<string, string>;

type Parameter = keyof Output<"presets">["choices"];

function settingsIn(query: string): Settings {
  return { preset: "bps", ...Object.fromEntries(new URLSearchParams(query)) };
}

interface FormProps extends Output<"presets"> {
  /** The settings of the run on show, as a query. */
  given: string;
  onRun(settings: Settings): void;
}

export function SettingsForm({ presets, choices, given, onRun }: FormProps): VNode {
  const { lab } = useText();
  const [settings, setSettings] = useState(settingsIn(given));
  useLayoutEffect(() => setSettings(settingsIn(given)), [given]);
  const base = presets[settings.preset as keyof typeof presets] ?? presets.bps;
  const change = (name: Parameter, value: string): void => {
    const { [name]: _, ...rest } = settings;
    setSettings(value === String(base[name]) ? rest : { ...rest, [name]: value });
  };
  const field = (name: Parameter): VNode => {
    const value = settings[name] ?? String(base[name]);
    const disabled = settings.preset === "default" && name !== "cutoff";
    const changed = name in settings ? "changed" : "";
    return typeof base[name] === "boolean" ? (
      <label key={name} class={`switch ${changed}`}>
        <input
          type="checkbox"
          checked={value === "true"}
          disabled={disabled}
          onChange={(event) => change(name, String(event.currentTarget.checked))}
        />
        {lab.parameters[name]}
      </label>
    ) : (
      <label key={name} class={changed}>
        {lab.parameters[name]}
        <select value={value} disabled={disabled} onChange={(event) => change(name, event.currentTarget.value)}>
          {[...new Set([...choices[name].map(String), value])].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      </label>
    );
  };
  return (
    <form
      class="card settings"
      onSubmit={(event) => {
        event.preventDefault();
        onRun(settings);
      }}
    >
      <fieldset aria-label={lab.presets}>
        {[...Object.keys(presets), "default"].map((preset) => (
          <button
            key={preset}
            type="button"
            aria-pressed={preset === settings.preset}
            onClick={() => setSettings({ preset })}
          >
            {preset === "default" ? lab.default : preset.toUpperCase()}
          </button>
        ))}
      </fieldset>
      {(Object.keys(lab.parameters) as Parameter[]).map(field)}
      <button type="submit" class="button primary">
        {lab.run}
      </button>
    </form>
  );
}
