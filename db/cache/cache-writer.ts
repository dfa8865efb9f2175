import type { Occurrence } from '#analyzer/manifests/index-manifest.ts';
import type { Kind } from '#analyzer/manifests/refs.ts';
import type { PastedDetail } from '#analyzer/paste/pasted-detail.ts';
import { createScratch, type Connection } from '../sqlite.ts';
import type { CachedFile } from './cache.ts';

const OCCURRENCE_COLUMNS = `
  kind_id INTEGER NOT NULL, namespace TEXT NOT NULL, name TEXT NOT NULL, api_version TEXT NOT NULL,
  file INTEGER NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL, line INTEGER NOT NULL, item INTEGER, pasted TEXT`;

/** Caches are rebuilt, never migrated, so this may change freely. */
const SCHEMA = `
  CREATE TABLE files (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL UNIQUE, store_id TEXT NOT NULL, stored_id INTEGER NOT NULL,
    path TEXT NOT NULL, content INTEGER, role TEXT NOT NULL, size INTEGER NOT NULL, last_time INTEGER,
    embedded INTEGER NOT NULL, origin TEXT
  ) STRICT;
  CREATE TABLE kinds (
    id INTEGER PRIMARY KEY, api_group TEXT NOT NULL, kind TEXT NOT NULL, count INTEGER NOT NULL,
    namespaced INTEGER NOT NULL, UNIQUE (api_group, kind)
  ) STRICT;
  -- The current occurrence of each object.
  CREATE TABLE objects (
    ${OCCURRENCE_COLUMNS}, rank1 INTEGER NOT NULL, rank2 REAL NOT NULL, rank3 INTEGER NOT NULL,
    PRIMARY KEY (kind_id, namespace, name)
  ) STRICT, WITHOUT ROWID;
  -- Every occurrence of a Secret, so that its file can be masked.
  CREATE TABLE secrets (${OCCURRENCE_COLUMNS}) STRICT;
  CREATE INDEX secrets_by_file ON secrets (file);
  CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
  -- Filled on first need, after the cache is published.
  CREATE TABLE derived (key TEXT PRIMARY KEY, data BLOB NOT NULL) STRICT;
`;

/** The table picks each object's current occurrence, so that they need not all be in memory together. */
const INSERT_OBJECT = `
  INSERT INTO objects VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
  SET (api_version, file, start, end, line, item, pasted, rank1, rank2, rank3) = (
    excluded.api_version, excluded.file, excluded.start, excluded.end, excluded.line, excluded.item, excluded.pasted,
    excluded.rank1, excluded.rank2, excluded.rank3)
  WHERE (excluded.rank1, excluded.rank2, excluded.rank3, excluded.file = file) > (rank1, rank2, rank3, 0)`;

export interface NewOccurrence {
  occurrence: Occurrence;
  file: number;
  /** The greatest is current, compared from the left. Among equals it is the last occurrence in the first file. */
  ranks: [number, number, number];
  pasted?: PastedDetail;
}

export function writeCache(path: string, files: CachedFile[], occurrences: Iterable<NewOccurrence>): Connection {
  const db = createScratch(path);
  // The diagnosis reads it back row by row, and each query would lock the file anew.
  db.pragma('locking_mode = EXCLUSIVE');
  db.exec(SCHEMA);
  db.transaction(() => {
    const insertFile = db.prepare('INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)');
    for (const { id, source, storeId, storedId, path, content, role, size, lastTime, embedded } of files)
      insertFile.run(id, source, storeId, storedId, path, content, role, size, lastTime, embedded);
    insertOccurrences(db, occurrences);
  })();
  return db;
}

function insertOccurrences(db: Connection, occurrences: Iterable<NewOccurrence>): void {
  const kindId = kindNumbers(db);
  const insertObject = db.prepare(INSERT_OBJECT);
  const insertSecret = db.prepare('INSERT INTO secrets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)');
  for (const { occurrence, file, ranks, pasted } of occurrences) {
    const { namespace, name, apiVersion, start, end, line, item } = occurrence;
    const row = [kindId(occurrence), namespace, name, apiVersion, file, start, end, line, item];
    insertObject.run(...row, pasted ? JSON.stringify(pasted) : null, ...ranks);
    if (occurrence.kind === 'Secret' && !pasted) insertSecret.run(...row);
  }
  db.exec(`UPDATE kinds SET (count, namespaced) =
    (SELECT count(*), max(namespace <> '') FROM objects WHERE kind_id = kinds.id)`);
}

/** Gives a kind's id, and adds the kind when it is first met. */
function kindNumbers(db: Connection): (kind: Kind) => number {
  const insert = db.prepare('INSERT INTO kinds VALUES (NULL, ?, ?, 0, 0)');
  const ids = new Map<string, number>();
  return ({ group, kind }) => {
    // Names that differ only in a broken character are the same to SQLite.
    const key = `${group.length} ${group} ${kind}`.toWellFormed();
    if (!ids.has(key)) ids.set(key, Number(insert.run(group.toWellFormed(), kind.toWellFormed()).lastInsertRowid));
    return ids.get(key) ?? 0;
  };
}
