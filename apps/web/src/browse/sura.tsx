import type { Output } from "@parms/api/client";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApi } from "../state/api.ts";
import { useEdition } from "../state/preferences.ts";
import { href, useQuery } from "../state/query.ts";
import { namesIn, useText } from "../text/index.ts";
import { useTitle } from "../ui/heading.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { type Link, Steps, Tabs } from "../ui/navigation.tsx";
import { studyHref, VerseCard } from "../verse/card.tsx";
import { EditionPicker } from "../verse/edition-picker.tsx";
import { ornamentOf } from "../verse/texts.tsx";

function Sura({ sura, basmala, verses }: Output<"sura">): VNode {
  const text = useText();
  const { browse } = text;
  const { query, link } = useQuery();
  const suras = useApi("suras", {}).data?.suras;
  const layout = query.layout === "reading" ? "reading" : "verses";
  const current = `${sura.number}:${Number(query.aya)}`;
  useTitle(namesIn(text, sura.name, sura.arabicName)[0]);
  useEffect(() => {
    // The verse's place on the page is known only once the fonts are.
    document.fonts.ready.then(() => document.querySelector(`[data-ref="${current}"]`)?.scrollIntoView());
  }, [current]);
  const step = (number: number): Link | undefined => {
    const other = suras?.[number - 1];
    const to = href(`/suras/${number}`, { ...query, aya: undefined });
    return other && { label: namesIn(text, other.name, other.arabicName)[0], href: to };
  };
  const tabs = (["verses", "reading"] as const).map((name) => ({
    label: browse.layouts[name],
    href: link({ layout: name === "reading" ? name : undefined }),
    current: name === layout,
  }));
  const facts = [`${browse.sura} ${sura.number}`, browse.revelation[sura.revelation], text.count.verses(sura.verses)];
  return (
    <>
      <div class="sura-head">
        <h1>
          <bdi lang="ar">{sura.arabicName}</bdi>{" "}
          <bdi lang="en">
            {sura.name} {sura.meaning !== sura.name && `· ${sura.meaning}`}
          </bdi>
        </h1>
        <p class="lead">{facts.join(" · ")}</p>
      </div>
      <div class="tab-row">
        <Tabs label={browse.layout} tabs={tabs} />
        {layout === "verses" && <EditionPicker />}
      </div>
      {basmala && (
        <h2 class="mushaf basmala" lang="ar" dir="rtl" translate={false}>
          {basmala}
        </h2>
      )}
      {layout === "verses" ? (
        verses.map((verse) => (
          <VerseCard key={verse.ref} verse={verse} look={verse.ref === current ? "row current" : "row"} />
        ))
      ) : (
        <p class="mushaf reading" lang="ar" dir="rtl" translate={false}>
          {verses.map((verse) => [
            <a key={verse.ref} href={studyHref(verse)} data-ref={verse.ref} data-aya={ornamentOf(verse)}>
              {verse.arabic}
            </a>,
            " ",
          ])}
        </p>
      )}
      <Steps back={step(sura.number - 1)} on={step(sura.number + 1)} />
    </>
  );
}

export function SuraPage({ name }: { name: string }): VNode {
  const { edition } = useEdition();
  return (
    <Loaded request={useApi("sura", { sura: name, editions: edition ? [edition] : undefined })} steady>
      {(sura) => <Sura {...sura} />}
    </Loaded>
  );
}
