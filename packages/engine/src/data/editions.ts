import { lazy, ParmsError, quoted } from "@parms/common";
import { allDatasets, type Dataset } from "@parms/datasets";
import { perEngineAndKey, type Resources } from "./resources.ts";

export interface Edition {
  id: string;
  title: string;
  /** The translator or commentator. */
  credit: string;
  language: string;
  kind: "translation" | "transliteration" | "commentary";
  /** Disputed or faulty: shown only when asked for by name. */
  contested: boolean;
}

export const DEFAULT_EDITION = "en.sahih";

/** Where a language has several translations, the one most widely read. Otherwise its first. */
const DEFAULTS =
  `${DEFAULT_EDITION} az.musayev bn.bengali bs.korkut cs.hrbek de.bubenheim es.cortes fa.fooladvand hi.farooq
id.indonesian nl.leemhuis ru.kuliev sq.nahi tr.diyanet ur.jalandhry zh.jian`.split(/\s/);

function isEdition({ kind, source }: Dataset): boolean {
  return kind === "translation" || kind === "transliteration" || (kind === "commentary" && source.type === "npm");
}

const published = lazy((): Edition[] =>
  allDatasets()
    .filter(isEdition)
    .map(({ id, title, credit, language = "", kind, contested = false }) => {
      return { id, title, credit, language, kind: kind as Edition["kind"], contested };
    }),
);

export function allEditions(_resources: Resources): Edition[] {
  return published();
}

export function editionById(resources: Resources, id: string): Edition {
  const wanted = id.toLowerCase();
  const edition = allEditions(resources).find((each) => each.id === wanted);
  if (!edition) throw new ParmsError("not-found", `No edition is called ${quoted(id)}. See "parms editions".`);
  return edition;
}

/** The sound translations of a language, which are merged for searching it. */
export function translationsIn(resources: Resources, language: string): Edition[] {
  return allEditions(resources).filter(
    (each) => each.language === language && each.kind === "translation" && !each.contested,
  );
}

/** The translation shown to a reader of `language`. Arabic has none. */
export const defaultEdition = perEngineAndKey((resources, language: string): Edition | undefined => {
  const editions = translationsIn(resources, language);
  return editions.find(({ id }) => DEFAULTS.includes(id)) ?? editions[0];
}, 64);

/** The verses of an edition or of an Arabic text (`quran.hafs`, `quran.simple`), kept for showing. */
export const versesOf = perEngineAndKey((resources, id: string) => resources.readVerses(id), 32);
