import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ParmsError, quoted } from "@parms/common";

export const ARCHIVE_FILE = "archive.sqlite";
export const CORPUS_FILE = "corpus.json";

const NAME = /^[\p{L}\p{N}]([\p{L}\p{M}\p{N}._-]{0,58}[\p{L}\p{M}\p{N}])?$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/;

function isName(name: string): boolean {
  return NAME.test(name) && !WINDOWS_DEVICE.test(name);
}

/** A collection's name as it is stored: in lower case, so that it means the same on every file system. */
export function collectionName(name: string): string {
  const stored = name.normalize("NFC").toLowerCase();
  if (isName(stored)) return stored;
  const rule = 'use up to 60 letters and digits, with ".", "_" or "-" between them';
  throw new ParmsError("invalid-input", `${quoted(name)} cannot name a collection: ${rule}`);
}

/** `HOME/collections/NAME`. A name that could lead elsewhere is refused. */
export function collectionFolder(home: string, name: string): string {
  return join(home, "collections", collectionName(name));
}

export function collectionKind(home: string, name: string): "archive" | "corpus" | undefined {
  const folder = collectionFolder(home, name);
  if (existsSync(join(folder, ARCHIVE_FILE))) return "archive";
  return existsSync(join(folder, CORPUS_FILE)) ? "corpus" : undefined;
}

/** The names of all archives and corpora, in order. */
export function collectionNames(home: string): string[] {
  const folder = join(home, "collections");
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => isName(name) && collectionKind(home, name));
}
