import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { saved } from "../saved/list.ts";
import { preferences } from "../state/preferences.ts";
import { useStore } from "../state/store.ts";
import { useText } from "../text/index.ts";
import { Icon, IconButton } from "../ui/icon.tsx";

const SECTIONS = [
  ["ask", "/", "search"],
  ["suras", "/suras", "book"],
  ["topics", "/topics", "tag"],
  ["concepts", "/concepts", "link"],
  ["saved", "/saved", "bookmark"],
  ["lab", "/lab", "flask"],
] as const;

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (preferences.get().theme ?? system) === "dark" ? "light" : "dark";
  preferences.set({ theme: other === system ? undefined : other });
}

export function Header(): VNode {
  const { nav, shell, language } = useText();
  const section = `/${useLocation().path.split("/")[1]}`.replace("/find", "/");
  const count = useStore(saved, ({ items }) => items.length);
  const other = language === "ar" ? "en" : "ar";
  return (
    <header class="top">
      <a class="skip button" href="#main">
        {shell.skip}
      </a>
      <a class="brand" href="/">
        <Icon name="star" /> PARMS
      </a>
      <nav class="sections" aria-label={shell.menu}>
        {SECTIONS.map(([name, path, icon]) => (
          <a key={name} href={path} aria-current={path === section ? "page" : undefined}>
            <Icon name={icon} />
            {nav[name]} {name === "saved" && count > 0 && <span class="badge">{count}</span>}
          </a>
        ))}
      </nav>
      <button type="button" class="quiet" lang={other} onClick={() => preferences.set({ language: other })}>
        {other === "ar" ? "العربية" : "English"}
      </button>
      <IconButton icon="theme" label={shell.theme} onClick={switchTheme} />
    </header>
  );
}

export function Footer(): VNode {
  const { shell } = useText();
  return (
    <footer class="bottom">
      <p class="standing">{shell.note}</p>
      <p>
        {shell.mushaf} {shell.translations} <a href="https://tanzil.net">tanzil.net</a>
        <span class="screen-only">
          {" · "}
          <a href="/docs">{shell.api}</a> · <a href="/licences.txt">{shell.licences}</a>
        </span>
      </p>
    </footer>
  );
}
