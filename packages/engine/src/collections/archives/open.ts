import { statSync } from "node:fs";
import { join } from "node:path";
import { ARCHIVE_FILE, Archive, collectionFolder, collectionName } from "@parms/archive";
import { ParmsError } from "@parms/common";
import { perEngine, type Resources } from "../../data/resources.ts";
import { QURAN } from "../corpora/quran.ts";

const opened = perEngine(() => new Map<string, { archive: Archive; inode?: number }>());

/** The engine's one connection to an archive. Call it for each use: the file may have been deleted and made anew. */
export function openArchive(resources: Resources, name: string, options?: { create?: boolean }): Archive {
  const { home } = resources.store;
  const path = join(collectionFolder(home, name), ARCHIVE_FILE);
  const inode = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
  const kept = opened(resources).get(path);
  if (kept && kept.inode === inode()) return kept.archive;
  const archive = new Archive(home, name, options);
  opened(resources).set(path, { archive, inode: inode() });
  return archive;
}

/** Checks the name now, and makes the archive only when there is something to store. */
export function openLater(resources: Resources, name: string): () => Archive {
  const checked = collectionName(name);
  if (checked === QURAN)
    throw new ParmsError("invalid-input", `"${QURAN}" names the Quran itself. Choose another name.`);
  return () => openArchive(resources, checked, { create: true });
}
