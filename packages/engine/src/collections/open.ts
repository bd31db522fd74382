import { collectionFolder, collectionKind, collectionName } from "@parms/archive";
import { lazy, memoise, ParmsError, quoted } from "@parms/common";
import { perEngine, type Resources } from "../data/resources.ts";
import { openArchive } from "./archives/open.ts";
import { corpusSearcher } from "./corpora/searcher.ts";
import { readHeader } from "./corpora/store.ts";
import { archiveLanguages, archiveSearchers } from "./entries/searcher.ts";
import type { Searcher } from "./rank/searcher.ts";
import type { Collection, VectorStream } from "./types.ts";
import { encodedSpace } from "./vectors/encoded.ts";
import { learntSpace } from "./vectors/learnt.ts";
import type { Space } from "./vectors/space.ts";

/** A collection as it was at one revision. Its indexes load when they are first needed. */
export interface Opened {
  about: Collection;
  languages: string[];
  searcher(language: string): Searcher;
  /** With no stream named, the encoder's if that is quick to have. */
  space(language: string, stream?: VectorStream): Promise<Space | undefined>;
}

function withSpaces(
  resources: Resources,
  about: Omit<Collection, "language">,
  languages: string[],
  make: (language: string) => Searcher,
): Opened {
  const searcher = memoise(make);
  const spaces = new Map<string, Promise<Space | undefined>>();
  async function open(language: string, stream?: VectorStream): Promise<Space | undefined> {
    const { shelf, analyser } = searcher(language);
    if (stream === "none") return undefined;
    if (stream && stream !== "encoder") return learntSpace(resources, shelf, analyser, language, stream);
    const space = await encodedSpace(resources, shelf, stream === "encoder");
    if (space) spaces.set(`${language} undefined`, Promise.resolve(space));
    return space;
  }
  function space(language: string, stream?: VectorStream): Promise<Space | undefined> {
    const key = `${language} ${stream}`;
    const opening = spaces.get(key) ?? open(language, stream);
    spaces.set(key, opening);
    opening.catch(() => spaces.delete(key));
    return opening;
  }
  return { about: { ...about, language: languages[0] }, languages, searcher, space };
}

const kept = perEngine(() => new Map<string, { revision: string; opened: Opened }>());

/** Call it for each use: any process may have changed the collection. */
export function openCollection(resources: Resources, given: string): Opened {
  const name = collectionName(given);
  const { home } = resources.store;
  const atRevision = (revision: string, open: () => Opened): Opened => {
    const last = kept(resources).get(name);
    if (last?.revision === revision) return last.opened;
    const opened = open();
    kept(resources).set(name, { revision, opened });
    return opened;
  };
  if (collectionKind(home, name) === "archive") {
    const archive = openArchive(resources, name);
    return atRevision(archive.revision(), () => {
      const languages = archiveLanguages(archive);
      const searchers = lazy(() => archiveSearchers(resources, archive, languages));
      return withSpaces(resources, { name, kind: "archive", size: archive.size() }, languages, (language) =>
        searchers()(language),
      );
    });
  }
  const folder = collectionFolder(home, name);
  const header = readHeader(folder);
  if (!header) throw new ParmsError("not-found", `No collection is named ${quoted(given)}. See "parms collections".`);
  const { revision, size, editions } = header;
  return atRevision(revision, () =>
    withSpaces(
      resources,
      { name, kind: "corpus", size, editions },
      [...new Set(editions.map(({ language }) => language))],
      (language) => corpusSearcher(resources, name, folder, header, language),
    ),
  );
}
