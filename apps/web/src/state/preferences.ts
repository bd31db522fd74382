import { useEffect } from "preact/hooks";
import { useApi } from "./api.ts";
import { useQuery } from "./query.ts";
import { keptStore, useStore } from "./store.ts";

interface Preferences {
  language: "en" | "ar";
  /** The system's by default. */
  theme?: "light" | "dark";
  edition?: string;
  /** The editions last set side by side. */
  compared?: string;
}

export const preferences = keptStore<Preferences>("parms.preferences.v1", {
  language: navigator.language.startsWith("ar") ? "ar" : "en",
});

export const DEFAULT_EDITION = "en.sahih";
export const ARABIC_ONLY = "none";

export interface EditionChoice {
  /** What the URL or the reader chose: an edition, {@link ARABIC_ONLY}, or nothing. */
  chosen?: string;
  /** What to ask the API for. */
  edition?: string;
  /** Whether pages for reading show a translation. In the Arabic interface they wait to be asked. */
  translated: boolean;
}

export function useEdition(): EditionChoice {
  const { edition, language } = useStore(preferences, (all) => all);
  const chosen = useQuery().query.t || edition;
  if (chosen === ARABIC_ONLY) return { chosen, translated: false };
  return { chosen, edition: chosen, translated: chosen !== undefined || language !== "ar" };
}

/** Forgets remembered editions that the server has since removed, which would fail every page. */
export function useExistingEditions(): void {
  const { edition, compared } = preferences.get();
  const { data } = useApi("editions", edition || compared ? {} : undefined);
  useEffect(() => {
    if (!data) return;
    const exists = (id?: string): boolean => id === ARABIC_ONLY || data.editions.some((one) => one.id === id);
    preferences.set({
      edition: exists(edition) ? edition : undefined,
      compared: compared?.split(",").filter(exists).join(",") || undefined,
    });
  }, [data]);
}
