import { ParmsError, quoted } from "@parms/common";
import { type CleanOptions, cleanFields, type Fields, toDraft } from "../clean/draft.ts";
import type { Archive } from "./archive.ts";
import type { Draft, StoredEntry } from "./entry.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { type Writer, write } from "./writer.ts";

/** As `archive.get`, but an unknown id is an error. */
export function requireEntry(archive: Archive, id: string): StoredEntry {
  const entry = archive.get(id);
  if (entry) return entry;
  throw new ParmsError("not-found", `The archive ${quoted(archive.name)} has no entry ${quoted(id)}`);
}

function refuseDuplicate(writer: Writer, draft: Draft, ownKey?: number): void {
  const fingerprint = fingerprintOf(draft);
  const key = writer.keyOf(fingerprint);
  const twin = key === undefined || key === ownKey ? undefined : writer.archive.at(key);
  if (twin && fingerprintOf(twin) === fingerprint) {
    throw new ParmsError("invalid-input", `Entry ${quoted(twin.id)} already has this question and answer`);
  }
}

/** `open` is called once the fields have passed, so that a refused entry leaves no empty archive behind. */
export function addEntry(open: () => Archive, fields: Fields, options?: CleanOptions): StoredEntry {
  const draft = toDraft(cleanFields(fields, options));
  const archive = open();
  return write(archive, (writer) => {
    refuseDuplicate(writer, draft);
    let id = draft.id ?? fingerprintOf(draft).slice(0, 12);
    if (draft.id && archive.get(id)) throw new ParmsError("invalid-input", `The id ${quoted(id)} is taken`);
    while (archive.get(id)) id += "-2";
    writer.insert(id, draft, "");
    return requireEntry(archive, id);
  });
}

/** Replaces the fields that are given. An empty title or source removes it. */
export function correctEntry(
  archive: Archive,
  id: string,
  changes: Omit<Fields, "id">,
  options?: CleanOptions,
): StoredEntry {
  const clean = cleanFields(changes, options);
  if (Object.keys(clean).length === 0) throw new ParmsError("invalid-input", "Give at least one field to correct");
  return write(archive, (writer) => {
    const old = requireEntry(archive, id);
    const draft = toDraft({ ...old, ...clean });
    refuseDuplicate(writer, draft, old.key);
    writer.replace(old, draft, true);
    return requireEntry(archive, id);
  });
}

/** Removes all of them, or none if an id is unknown. Gives what was removed. */
export function removeEntries(archive: Archive, ids: readonly string[]): StoredEntry[] {
  return write(archive, (writer) => {
    const entries = new Map(ids.map((id) => requireEntry(archive, id)).map((entry) => [entry.key, entry]));
    for (const key of entries.keys()) writer.remove(key);
    return [...entries.values()];
  });
}
