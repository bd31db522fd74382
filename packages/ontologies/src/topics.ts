import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { type VerseId, verseId } from "@parms/corpus";

const require = createRequire(import.meta.url);

export interface Topic {
  id: number;
  english: string;
  arabic?: string;
  parents: number[];
  verses: VerseId[];
}

export function readTopics(databasePath: string): Topic[] {
  const Database: typeof import("libsql") = require("libsql");
  // libsql ignores its `readonly` option, but passes an address's parameters on to SQLite.
  const database = new Database(`${pathToFileURL(databasePath)}?mode=ro`);
  try {
    const query = database.prepare(`
      SELECT id,
        (SELECT title FROM topic_localizations WHERE topic_id = t.id AND lang_code = 'en') AS english,
        (SELECT title FROM topic_localizations WHERE topic_id = t.id AND lang_code = 'ar') AS arabic,
        (SELECT json_group_array(DISTINCT tgt_topic_id) FROM relationships
          WHERE src_topic_id = t.id AND type LIKE '%parent') AS parents,
        (SELECT json_group_array(ayah_id) FROM topic_ayahs WHERE topic_id = t.id) AS ayahs
      FROM topics t ORDER BY id`);
    const rows = query.all() as Record<string, unknown>[];
    return rows.map(({ id, english, arabic, parents, ayahs }) => ({
      id: Number(id),
      english: String(english),
      arabic: arabic ? String(arabic) : undefined,
      parents: JSON.parse(String(parents)),
      verses: JSON.parse(String(ayahs)).map((aya: number) => verseId(Math.floor(aya / 1000), aya % 1000)),
    }));
  } finally {
    database.close();
  }
}
