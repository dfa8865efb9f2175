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
  `
  ALTER TABLE cases ADD COLUMN number TEXT NOT NULL DEFAULT '';
  ALTER TABLE cases ADD COLUMN title TEXT NOT NULL DEFAULT '';
  ALTER TABLE cases ADD COLUMN customer TEXT NOT NULL DEFAULT '';
  ALTER TABLE cases ADD COLUMN status TEXT NOT NULL DEFAULT 'open';
  -- JSON, a list of texts.
  ALTER TABLE cases ADD COLUMN tags TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE cases ADD COLUMN resolution TEXT NOT NULL DEFAULT '';
  ALTER TABLE cases ADD COLUMN closed_at INTEGER;
  -- The checksum of the case file that it came from.
  ALTER TABLE cases ADD COLUMN origin TEXT;
  ALTER TABLE cases ADD COLUMN notes TEXT NOT NULL DEFAULT '';

  CREATE TABLE pins (
    snapshot_id TEXT NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    -- Kept in a case file, so two cases may have the same.
    id TEXT NOT NULL,
    -- JSON, a PinTarget.
    target TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    comment TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (snapshot_id, id)
  ) STRICT;

  -- A diff quotes both of its sides. The user's comment outlives the quotation.
  CREATE TRIGGER forget_other_side AFTER DELETE ON snapshots BEGIN
    UPDATE pins SET title = 'A comparison with a snapshot that was deleted', text = '',
      target = json_object('kind', 'diff', 'title', '', 'text', '')
    WHERE target ->> 'otherSnapshotId' = old.id;
  END;

  CREATE TABLE verdicts (
    snapshot_id TEXT NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    finding_id TEXT NOT NULL,
    verdict TEXT NOT NULL,
    reason TEXT NOT NULL,
    decided_at INTEGER NOT NULL,
    -- JSON, what the finding said when it was judged.
    finding TEXT NOT NULL,
    PRIMARY KEY (snapshot_id, finding_id)
  ) STRICT;

  CREATE TABLE summary_edits (
    snapshot_id TEXT NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    audience TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (snapshot_id, audience)
  ) STRICT;

  -- What lists show of each snapshot's last diagnosis. Unlike a cache, it outlives an update.
  CREATE TABLE digests (
    snapshot_id TEXT PRIMARY KEY REFERENCES snapshots ON DELETE CASCADE,
    -- Changes whenever the cache that it was read from does.
    cache_mark TEXT NOT NULL,
    json TEXT NOT NULL
  ) STRICT;
  `,
  `
  -- JSON, fingerprints of what left or came in case files. They tell who changed what when a case is handed back.
  ALTER TABLE cases ADD COLUMN exchanged TEXT NOT NULL DEFAULT '[]';

  CREATE TABLE conclusions (
    case_id INTEGER PRIMARY KEY REFERENCES cases ON DELETE CASCADE,
    -- Where it was drawn.
    snapshot_id TEXT REFERENCES snapshots ON DELETE SET NULL,
    title TEXT NOT NULL,
    explanation TEXT NOT NULL,
    fix TEXT NOT NULL,
    prevention TEXT NOT NULL,
    decided_at INTEGER NOT NULL,
    -- JSON, the rest of a Conclusion: its evidence, its symptoms and the remedies that it took over.
    details TEXT NOT NULL
  ) STRICT;
  `,
] as const;
