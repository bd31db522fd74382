import type { VNode } from "preact";
import { useText } from "../text/index.ts";

/** The credit that each pack's terms ask for. */
const SOURCES = {
  qac: ["Quranic Arabic Corpus, by Kais Dukes", "corpus.quran.com"],
  qurana: ["QurAna, by Abdul-Baquee M. Sharaf (TextMiningTheQuran.com)"],
  qursim: ["QurSim, by Abdul-Baquee M. Sharaf and Eric Atwell"],
  topics: ["Quran topics, from QuranApp (AlfaazPlus)"],
};

export function Source({ of }: { of: keyof typeof SOURCES }): VNode {
  const [credit, site] = SOURCES[of];
  return (
    <p class="source">
      {useText().state.source}{" "}
      <bdi lang="en">
        {credit} {site && <a href={`https://${site}`}>{site}</a>}
      </bdi>
    </p>
  );
}
