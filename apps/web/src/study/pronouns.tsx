import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { namesIn, useText } from "../text/index.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Empty } from "../ui/notice.tsx";
import { Source } from "../ui/source.tsx";
import { References } from "../verse/card.tsx";
import { Quoted } from "../verse/texts.tsx";

export function Pronouns({ verse }: { verse: Verse }): VNode {
  const text = useText();
  const { study } = text;
  return (
    <Loaded request={useApi("pronouns", { ref: verse.ref })}>
      {({ pronouns }) => (
        <>
          {pronouns.length === 0 ? (
            <Empty icon="link" title={study.noPronouns} />
          ) : (
            <table class="pronouns">
              <thead>
                <tr>
                  <th scope="col">{study.pronoun}</th>
                  <th scope="col">{study.antecedent}</th>
                  <th scope="col">{study.meaning}</th>
                </tr>
              </thead>
              <tbody>
                {pronouns.map(({ text: pronoun, word, antecedent, concept }, at) => (
                  <tr key={at}>
                    <td>
                      <Quoted>{word.text}</Quoted>{" "}
                      <bdi class="tag" lang="ar">
                        {pronoun}
                      </bdi>
                    </td>
                    <td>
                      {antecedent.length === 0 && <span class="lacking">{study.unnamed}</span>}
                      {antecedent.map((piece) => (
                        <div key={piece.ref}>
                          <Quoted>{piece.text}</Quoted> {piece.ref !== verse.ref && <References refs={[piece.ref]} />}
                        </div>
                      ))}
                    </td>
                    <td>
                      {concept && (
                        <a href={`/concepts/${concept.id}`}>{namesIn(text, concept.english, concept.arabic)[0]}</a>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          <Source of="qurana" />
        </>
      )}
    </Loaded>
  );
}
