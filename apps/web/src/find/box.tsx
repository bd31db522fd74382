import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Chooser } from "../collections/chooser.tsx";
import { useApi, useSettled } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { href, useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Icon } from "../ui/icon.tsx";

/** Someone who has typed more is writing sentences, and needs the arrow keys for them. */
const LONGEST_COMPLETED = 48;

export function Box(): VNode {
  const { find, count, browse } = useText();
  const { route } = useLocation();
  const { query } = useQuery();
  const { edition, chosen } = useEdition();
  const [typed, setTyped] = useState(query.q ?? "");
  const [typing, setTyping] = useState(false);
  const [active, setActive] = useState(-1);
  useLayoutEffect(() => setTyped(query.q ?? ""), [query.q]);

  const open = typing && !query.in && typed.length <= LONGEST_COMPLETED && /^.*\p{L}[\p{L}\p{M}]+$/u.test(typed);
  const settled = useSettled(typed);
  const { data, latest } = useApi("suggest", open && settled === typed ? { q: typed, top: 6, edition } : undefined);
  // Until the next ones come, those that still fit stay, so the list does not flicker.
  const fitting = latest?.suggestions.filter(({ text }) => text.toLowerCase().startsWith(typed.toLowerCase()));
  const suggestions = (open && (data?.suggestions ?? fitting)) || [];

  const submit = (q: string): void => {
    if (!q.trim()) return;
    setTyping(false);
    setTyped(q);
    route(href("/find", { q: q.trim(), in: query.in, t: chosen }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const places = suggestions.length + 1;
    if (event.key === "Enter" && !event.shiftKey) submit(suggestions[active]?.text ?? typed);
    else if (step && places > 1) setActive(((active + 1 + step + places) % places) - 1);
    else if (event.key === "Escape") setTyping(false);
    else return;
    event.preventDefault();
  };

  return (
    <search class="box">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(typed);
        }}
      >
        <div class="field" data-typed={typed}>
          <textarea
            rows={1}
            dir={typed ? "auto" : undefined}
            enterkeyhint="search"
            autocomplete="off"
            spellcheck={false}
            aria-label={find.label}
            aria-autocomplete="list"
            aria-controls="suggestions"
            aria-activedescendant={suggestions[active] && `suggestion-${active}`}
            placeholder={query.in ? find.inCollection : find.placeholder}
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setTyping(true);
              setActive(-1);
            }}
            onKeyDown={onKeyDown}
            onBlur={() => setTyping(false)}
          />
        </div>
        <button type="submit" aria-label={find.submit} title={find.submit}>
          <Icon name="search" />
        </button>
        <div id="suggestions" role="listbox" aria-label={find.suggestions} hidden={suggestions.length === 0}>
          {suggestions.map(({ text, kind, verses }, at) => (
            <div
              key={kind + text}
              id={`suggestion-${at}`}
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              onMouseDown={(event) => {
                event.preventDefault();
                submit(text);
              }}
            >
              <Icon name={kind === "sura" ? "book" : "search"} />
              <bdi>{text}</bdi>
              <small>{kind === "sura" ? browse.sura : count.verses(verses)}</small>
            </div>
          ))}
        </div>
      </form>
      <span class="unseen" role="status">
        {suggestions.length > 0 && find.suggested(suggestions.length)}
      </span>
      <Chooser />
    </search>
  );
}
