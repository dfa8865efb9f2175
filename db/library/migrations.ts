export const LIBRARY_MIGRATIONS = [
  `
  CREATE TABLE cases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    -- Snapshot numbers are never reused.
    last_snapshot_number INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE snapshots (
    id TEXT PRIMARY KEY,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    number INTEGER NOT NULL,
    label TEXT NOT NULL,
    imported_at INTEGER NOT NULL,
    -- Set if the user has overruled the collection time.
    collected_at INTEGER,
    UNIQUE (case_id, number)
  ) STRICT;

  CREATE TABLE snapshot_parts (
    snapshot_id TEXT NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    -- Paths within a snapshot are relative to its first root in each store.
    position INTEGER NOT NULL,
    store_id TEXT NOT NULL,
    root TEXT NOT NULL,
    -- For a paste: JSON, the snapshot's own ranges of the text, in UTF-16 code units.
    ranges TEXT,
    -- Equal for two imports of the same bytes.
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (snapshot_id, position)
  ) STRICT;
  CREATE INDEX parts_by_store ON snapshot_parts (store_id, root);
  `,
] as const;
