import type { ComponentChildren, VNode } from "preact";
import { useApi } from "../state/api.ts";
import { ARABIC_ONLY, preferences, useEdition } from "../state/preferences.ts";
import { useQuery } from "../state/query.ts";
import { languageName, useText } from "../text/index.ts";

export interface Choice {
  id: string;
  title: string;
  language: string;
}

interface SelectProps {
  label: string;
  value: string;
  choices: readonly Choice[];
  onChoose(id: string): void;
  /** Options to put first. */
  children?: ComponentChildren;
}

/** A menu of texts under their languages, the interface's first. */
export function SelectByLanguage({ label, value, choices, onChoose, children }: SelectProps): VNode {
  const text = useText();
  const groups = [...new Set(choices.map(({ language }) => language))]
    .map((code) => ({ code, name: languageName(code, text), own: Number(code === text.language) }))
    .sort((a, b) => b.own - a.own || a.name.localeCompare(b.name, text.language));
  return (
    <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
      {children}
      {groups.map(({ code, name }) => (
        <optgroup key={code} label={name}>
          {choices
            .filter(({ language }) => language === code)
            .map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

/** The editions to offer. A contested one is among them only once it has been named in the URL. */
export function useEditions(named?: string): Choice[] {
  const { kinds } = useText().verse;
  return (useApi("editions", {}).data?.editions ?? [])
    .filter(({ id, contested }) => !contested || id === named)
    .map((one) => (one.kind === "commentary" ? { ...one, title: `${one.title} (${kinds.commentary})` } : one));
}

export function EditionPicker(): VNode {
  const { verse } = useText();
  const { chosen } = useEdition();
  const { replace } = useQuery();
  const choose = (id: string): void => {
    preferences.set({ edition: id || undefined });
    replace({ t: id });
  };
  return (
    <SelectByLanguage label={verse.translation} value={chosen ?? ""} choices={useEditions(chosen)} onChoose={choose}>
      <option value="">{verse.translation}</option>
      <option value={ARABIC_ONLY}>{verse.arabicOnly}</option>
    </SelectByLanguage>
  );
}
