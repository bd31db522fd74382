import { ParmsError, quoted } from "@parms/common";
import type { Archive } from "./archive.ts";
import type { Draft, StoredEntry } from "./entry.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { PART_BITS } from "./schema.ts";

const MOST_ENTRIES = 600_000;

function columnsOf({ source = "", categories, title = "", question, answer }: Draft): string[] {
  return [source, categories.join("\n"), title, question, answer];
}

/** The single changes that an archive allows. It is handed out by {@link write}, inside a transaction. */
export class Writer {
  readonly archive: Archive;
  size: number;
  changed = false;
  readonly changedParts = new Set<number>();

  constructor(archive: Archive) {
    this.archive = archive;
    this.size = archive.size();
  }

  /** The key of the entry that has or had this text. The entry may have been removed since. */
  keyOf(fingerprint: string): number | undefined {
    return this.archive.connection.row<[number]>(
      "SELECT key FROM fingerprints WHERE fingerprint = ?",
      fingerprint,
    )?.[0];
  }

  history(key: number): { origin: string; corrected: boolean } {
    const row = this.archive.connection.row<[string, number]>(
      "SELECT origin, corrected FROM entries WHERE key = ?",
      key,
    );
    return { origin: row?.[0] ?? "", corrected: row?.[1] === 1 };
  }

  /** `origin` is the name of the file or site that it came from. */
  insert(id: string, draft: Draft, origin: string, fingerprint = fingerprintOf(draft)): number {
    if (this.size >= MOST_ENTRIES) {
      const limit = `${MOST_ENTRIES.toLocaleString("en")} entries`;
      throw new ParmsError("too-large", `The archive ${quoted(this.archive.name)} is full: the limit is ${limit}`);
    }
    const sql = `INSERT INTO entries (id, origin, source, categories, title, question, answer)
      VALUES (?, ?, ?, ?, ?, ?, ?)`;
    const key = Number(this.#change(sql, id, origin, ...columnsOf(draft)).lastInsertRowid);
    this.#change("INSERT OR REPLACE INTO fingerprints VALUES (?, ?)", fingerprint, key);
    this.size++;
    this.changedParts.add(key >> PART_BITS);
    return key;
  }

  /** After a correction the old text is still known, and no import brings it back. */
  replace(old: StoredEntry, draft: Draft, corrected: boolean): void {
    const sql = `UPDATE entries SET corrected = max(corrected, ?), source = ?, categories = ?, title = ?,
      question = ?, answer = ? WHERE key = ?`;
    this.#change(sql, Number(corrected), ...columnsOf(draft), old.key);
    this.changedParts.add(old.key >> PART_BITS);
    if (!corrected)
      this.#change("DELETE FROM fingerprints WHERE fingerprint = ? AND key = ?", fingerprintOf(old), old.key);
    this.#change("INSERT OR REPLACE INTO fingerprints VALUES (?, ?)", fingerprintOf(draft), old.key);
  }

  addAlias(id: string, key: number): void {
    this.#change("INSERT OR REPLACE INTO aliases VALUES (?, ?)", id, key);
  }

  remove(key: number): void {
    this.size -= this.#change("DELETE FROM entries WHERE key = ?", key).changes;
    this.#change("DELETE FROM aliases WHERE key = ?", key);
    this.changedParts.add(key >> PART_BITS);
  }

  #change(sql: string, ...values: (string | number)[]): { changes: number; lastInsertRowid: number | bigint } {
    this.changed = true;
    return this.archive.connection.run(sql, ...values);
  }
}

/** Makes all of the changes or none, and renews the revision if there were any. */
export function write<T>(archive: Archive, work: (writer: Writer) => T): T {
  return archive.connection.transaction(() => {
    const writer = new Writer(archive);
    const result = work(writer);
    if (writer.changed)
      archive.connection.run("UPDATE state SET revision = lower(hex(randomblob(8))), size = ?", writer.size);
    for (const part of writer.changedParts)
      archive.connection.run("INSERT OR REPLACE INTO parts VALUES (?, lower(hex(randomblob(8))))", part);
    return result;
  });
}
