import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LocationProvider } from "preact-iso/router";
import { preferences, useExistingEditions } from "../state/preferences.ts";
import { useStore } from "../state/store.ts";
import { ar } from "../text/ar.ts";
import { en } from "../text/en.ts";
import { inLanguage, TextContext } from "../text/index.ts";
import { Toast } from "../ui/toast.tsx";
import { Pages } from "./pages.tsx";
import { Footer, Header } from "./shell.tsx";

/** Every path but the server's own. */
const OWN_PATHS = /^\/(?!docs|licences\.txt)/;

export function App(): VNode {
  const { language, theme } = useStore(preferences, (all) => all);
  const text = language === "ar" ? ar : en;
  useLayoutEffect(() => {
    Object.assign(document.documentElement, inLanguage(text.language), { className: theme ?? "" });
  }, [text, theme]);
  useExistingEditions();
  return (
    <TextContext.Provider value={text}>
      <LocationProvider scope={OWN_PATHS}>
        <Header />
        <Pages />
        <Footer />
        <Toast />
      </LocationProvider>
    </TextContext.Provider>
  );
}
