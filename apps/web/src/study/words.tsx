import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { href } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Source } from "../ui/source.tsx";
import { Quoted } from "../verse/texts.tsx";

export function Words({ verse }: { verse: Verse }): VNode {
  const { study } = useText();
  return (
    <Loaded request={useApi("words", { ref: verse.ref })}>
      {({ words }) => (
        <>
          <ol class="words" dir="rtl">
            {words.map(({ position, text, gloss, stems }) => (
              <li key={position} class="card" dir="ltr">
                <Quoted>{text}</Quoted>
                <span lang="en">{gloss}</span>
                {stems.map(({ root, partOfSpeech, grammar }, at) => (
                  <small key={at}>
                    <span lang="en">{grammar ? `${partOfSpeech}: ${grammar}` : partOfSpeech}</span>
                    {root && (
                      <a href={href("/find", { q: `root:${root}` })} aria-label={`${study.root} ${root}`} lang="ar">
                        {[...root].join(" ")}
                      </a>
                    )}
                  </small>
                ))}
              </li>
            ))}
          </ol>
          <Source of="qac" />
        </>
      )}
    </Loaded>
  );
}
