import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { href, useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { useTitle } from "../ui/heading.tsx";
import { Icon } from "../ui/icon.tsx";
import { Box } from "./box.tsx";

export function HomePage(): VNode {
  const { home, collections } = useText();
  const { query } = useQuery();
  useTitle(home.title);
  useEffect(() => {
    // On a phone the keyboard would cover the examples.
    if (matchMedia("(pointer: fine)").matches) document.querySelector<HTMLElement>(".box textarea")?.focus();
    // The mushaf's font arrives while the reader types.
    document.fonts.load('1em "Uthmanic Hafs"');
  }, []);
  const ways = [
    [home.ways.words, home.sampleWords],
    [home.ways.sound, "inna ma'al usri yusra"],
    [home.ways.reference, home.sampleReference],
    [home.ways.language, "Apa pahala sabar?"],
  ];
  return (
    <div class="home">
      <Icon name="star" />
      <h1>{home.title}</h1>
      <p class="lead">{query.in ? collections.corpusNote : home.lead}</p>
      <Box />
      <ul class="examples" aria-label={home.try}>
        {home.examples.map((q) => (
          <li key={q}>
            <a href={href("/find", { q, in: query.in })}>{q}</a>
          </li>
        ))}
      </ul>
      <ul class="ways">
        {ways.map(([way, q]) => (
          <li key={way}>
            <a href={href("/find", { q })}>
              <small>{way}</small> <bdi>{q}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
