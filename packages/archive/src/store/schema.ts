export const FORMAT_VERSION = 1;

/** Entries whose keys agree above this many bits are one part. */
export const PART_BITS = 13;

// The long texts come last in a row, so that SQLite reads the other columns without passing through them.
export const SCHEMA = `
  CREATE TABLE state (revision TEXT NOT NULL, size INTEGER NOT NULL);
  INSERT INTO state VALUES (lower(hex(randomblob(8))), 0);

  CREATE TABLE entries (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    origin TEXT NOT NULL,
    corrected INTEGER NOT NULL DEFAULT 0,
    source TEXT NOT NULL,
    categories TEXT NOT NULL,
    title TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL
  );

  -- Each part has a revision of its own, so that an edit outdates little of an index.
  CREATE TABLE parts (part INTEGER PRIMARY KEY, revision TEXT NOT NULL);

  -- The ids of merged duplicates.
  CREATE TABLE aliases (id TEXT PRIMARY KEY, key INTEGER NOT NULL) WITHOUT ROWID;

  -- Texts that were met before. They outlive a correction or a removal, so that a second import undoes neither.
  CREATE TABLE fingerprints (fingerprint TEXT PRIMARY KEY, key INTEGER NOT NULL) WITHOUT ROWID;

  -- Each crawl's addresses: waiting, done or failed.
  CREATE TABLE pages (
    crawl TEXT NOT NULL,
    url TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'waiting',
    UNIQUE (crawl, url)
  );
  CREATE INDEX pages_by_state ON pages (crawl, state);

  PRAGMA user_version = ${FORMAT_VERSION};
`;
