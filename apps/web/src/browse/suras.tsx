import type { VNode } from "preact";
import { useApi } from "../state/api.ts";
import { useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Heading } from "../ui/heading.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Filter, Tiles } from "./tiles.tsx";

/** Levels the ways of spelling a name, such as Fatihah and Faatiha, or Yaseen and Ya-Sin. */
function loosely(name: string): string {
  const letters = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return letters
    .replaceAll("e", "i")
    .replaceAll("o", "u")
    .replaceAll("ة", "ه")
    .replace(/(\p{L})\1+/gu, "$1")
    .replace(/ah$/, "a");
}

export function SurasPage(): VNode {
  const { nav, count, browse, language } = useText();
  const sought = loosely(useQuery().query.name ?? "");
  return (
    <div class="wide">
      <Heading title={nav.suras}>
        <Filter />
      </Heading>
      <Loaded request={useApi("suras", {})}>
        {({ suras }) => (
          <Tiles
            tiles={suras
              .filter((one) =>
                [one.name, one.arabicName, one.meaning, `${one.number}`].some((name) => loosely(name).includes(sought)),
              )
              .map(({ number, name, arabicName, meaning, verses, revelation }) => ({
                href: `/suras/${number}`,
                number,
                english: name,
                arabic: arabicName,
                detail: `${language === "ar" ? browse.revelation[revelation] : meaning} · ${count.verses(verses)}`,
              }))}
          />
        )}
      </Loaded>
    </div>
  );
}
