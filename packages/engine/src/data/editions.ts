import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { collectionName } from "@parms/archive";
import { lazy, memoise, ParmsError, quoted } from "@parms/common";
import { allDatasets, type Dataset } from "@parms/datasets";
import { readHeader, readUnits } from "../collections/corpora/store.ts";
import type { CacheKey } from "./cache.ts";
import { perEngine, perEngineAndKey, type Resources } from "./resources.ts";

export interface Edition {
  id: string;
  title: string;
  /** The translator or commentator. */
  credit: string;
  language: string;
  kind: "translation" | "transliteration" | "commentary";
  /** Disputed or faulty: shown only when asked for by name. */
  contested: boolean;
  /** Only an edition that the user added has one. It changes with the text. */
  revision?: string;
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

const ownFolder = ({ store }: Resources): string => join(store.home, "editions");

export function ownEditionFolder(resources: Resources, id: string): string {
  return join(ownFolder(resources), collectionName(id));
}

/** One object for each revision, since callers key their indexes by it. */
const ownEdition = memoise((json: string): Edition => {
  const own = JSON.parse(json);
  return { ...own, credit: own.title, kind: "translation", contested: false };
}, 256);

function ownEditions(resources: Resources): Edition[] {
  const folder = ownFolder(resources);
  return (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((name): Edition[] => {
    const header = readHeader(join(folder, name));
    return header ? [ownEdition(JSON.stringify({ ...header.editions[0], revision: header.revision }))] : [];
  });
}

/** The published editions, then those that the user added. */
export function allEditions(resources: Resources): Edition[] {
  return [...published(), ...ownEditions(resources)];
}

/** The editions whose ids end in a name: `pickthall` is en.pickthall. */
export function editionsByTranslator(resources: Resources, name: string): Edition[] {
  return allEditions(resources).filter(({ id }) => id.endsWith(`.${name.toLowerCase()}`));
}

/** The language may be left off an id, if no other edition has the same name. */
export function editionById(resources: Resources, id: string): Edition {
  const wanted = id.toLowerCase();
  const isWanted = (each: Edition): boolean => each.id === wanted;
  const edition = published().find(isWanted) ?? ownEditions(resources).find(isWanted);
  const found = edition ? [edition] : editionsByTranslator(resources, id);
  if (found.length === 1) return found[0];
  const advice = found.length > 1 ? `Choose ${found.map((each) => each.id).join(" or ")}.` : 'See "parms editions".';
  throw new ParmsError("not-found", `No edition is called ${quoted(id)}. ${advice}`);
}

/** The sound, published translations of a language, which are merged for searching it. */
export function translationsIn(_resources: Resources, language: string): Edition[] {
  return published().filter((each) => each.language === language && each.kind === "translation" && !each.contested);
}

/** The translation shown to a reader of `language`. Arabic has none. */
export const defaultEdition = perEngineAndKey((resources, language: string): Edition | undefined => {
  const editions = translationsIn(resources, language);
  return editions.find(({ id }) => DEFAULTS.includes(id)) ?? editions[0];
}, 64);

const isPublished = memoise((id: string) => allDatasets().some((dataset) => dataset.id === id), 256);
const publishedVerses = perEngineAndKey((resources, id: string) => resources.readVerses(id), 32);
const ownVerses = perEngine(() => new Map<string, { revision: string; verses: string[] }>());

/** The verses of an edition or of an Arabic text (`quran.hafs`, `quran.simple`), kept for showing. */
export function versesOf(resources: Resources, id: string): readonly string[] {
  if (isPublished(id)) return publishedVerses(resources, id);
  const folder = ownEditionFolder(resources, id);
  const header = readHeader(folder);
  if (!header) throw new ParmsError("not-found", `No edition is called ${quoted(id)}. See "parms editions".`);
  let kept = ownVerses(resources).get(id);
  if (kept?.revision !== header.revision) {
    kept = { revision: header.revision, verses: readUnits(folder, header).map(([, text]) => text) };
    ownVerses(resources).set(id, kept);
  }
  return kept.verses;
}

/** The key of an index of one edition. */
export function editionKey(name: string, { id, revision }: Edition, settings: unknown): CacheKey {
  return revision ? { name, datasets: [], settings: [settings, revision] } : { name, datasets: [id], settings };
}
