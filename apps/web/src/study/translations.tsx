import type { VNode } from "preact";
import { useApi, type Verse } from "../state/api.ts";
import { preferences } from "../state/preferences.ts";
import { useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { IconButton } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { SelectByLanguage, useEditions } from "../verse/edition-picker.tsx";
import { Translated } from "../verse/texts.tsx";

const FIRST_COMPARED = "en.pickthall,en.yusufali,en.hilali,en.arberry";

export function Translations({ verse }: { verse: Verse }): VNode {
  const { study } = useText();
  const { query, replace } = useQuery();
  const language = verse.translation?.language ?? "en";
  // A language's code stands for all its translations.
  const compared =
    query.with ?? preferences.get().compared ?? (["en", "ar"].includes(language) ? FIRST_COMPARED : language);
  const request = useApi("verses", { ref: verse.ref, editions: compared.split(",") });
  const offered = useEditions();
  const compare = (ids: readonly string[]): void => {
    preferences.set({ compared: String(ids) });
    replace({ with: String(ids) });
  };
  return (
    <Loaded request={request} steady>
      {({ verses: [{ translations }] }) => {
        const ids = translations.map(({ edition }) => edition);
        return (
          <>
            <div class="toolbar">
              <SelectByLanguage
                label={study.add}
                value=""
                choices={offered.filter(({ id }) => !ids.includes(id))}
                onChoose={(id) => compare([...ids, id])}
              >
                <option value="">{study.add}</option>
              </SelectByLanguage>
            </div>
            <div class="side-by-side">
              {translations.map((translation) => (
                <div key={translation.edition} class="card">
                  <Translated translation={translation} />
                  <IconButton
                    icon="close"
                    label={`${study.remove} ${translation.translator}`}
                    idle={ids.length === 1}
                    onClick={() => compare(ids.filter((id) => id !== translation.edition))}
                  />
                </div>
              ))}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
