import { sqliteCodeOf, type Connection } from '../sqlite.ts';
import { withCopy } from './copies.ts';
import { isZeroed, userTables } from './damage.ts';
import type { Row } from './displaced-text.ts';

export interface Salvage {
  /** By table. */
  rows: Map<string, Row[]>;
  /** The tables of which some rows may be lost. */
  broken: Set<string>;
  /** The ids of the cases whose notes could not be read whole. */
  partialCases: Set<Row['id']>;
}

/** All that can still be read of a library, which may be damaged. */
export function salvage(path: string): Salvage {
  const result: Salvage = { rows: new Map(), broken: new Set(), partialCases: new Set() };
  withCopy(path, {}, (db) => {
    // Otherwise SQLite reads nothing of a file that was cut short.
    db.unsafeMode(true).pragma('writable_schema = ON');
    for (const table of userTables()) {
      const { rows, isWhole } = readFromBothEnds(db, table, '*');
      const whole = rows.filter((row) => !isZeroed(row));
      result.rows.set(table, whole);
      if (!isWhole || whole.length < rows.length) result.broken.add(table);
      if (table !== 'cases' || !result.broken.has(table)) continue;

      // These columns come first, and can be read where the long texts behind them cannot.
      const heads = readFromBothEnds(db, table, 'id, name, created_at, updated_at, last_snapshot_number').rows;
      for (const row of [...rows.map(withoutZeros), ...heads]) {
        if (whole.some(({ id }) => id === row.id)) continue;
        whole.push(row);
        result.partialCases.add(row.id ?? null);
      }
    }
  });
  return result;
}

/** A scan ends at a damaged page, so a second one comes to meet it. */
function readFromBothEnds(db: Connection, table: string, columns: string): { rows: Row[]; isWhole: boolean } {
  const byPlace = new Map<number, Row>();
  const scan = (direction: string): boolean => {
    try {
      const sql = `SELECT rowid AS place, ${columns} FROM ${table} NOT INDEXED ORDER BY rowid ${direction}`;
      for (const { place, ...row } of db.prepare<[], Row>(sql).iterate()) byPlace.set(Number(place), row);
      return true;
    } catch (error) {
      if (!/^SQLITE_(?:CORRUPT|NOTADB|ERROR|IOERR_(?:SHORT_)?READ)/.test(sqliteCodeOf(error) ?? '')) throw error;
      return false;
    }
  };
  const isWhole = scan('ASC');
  if (!isWhole) scan('DESC');
  return { rows: [...byPlace].sort(([a], [b]) => a - b).map(([, row]) => row), isWhole };
}

function withoutZeros(row: Row): Row {
  const cleaned = (value: Row[string]): Row[string] => (typeof value === 'string' ? value.replaceAll('\0', '') : value);
  const { id = null, name = null, created_at = null, updated_at = null, last_snapshot_number = null } = row;
  const typed = ['number', 'title', 'customer', 'resolution', 'notes'].map((key) => [key, cleaned(row[key] ?? '')]);
  return { id, name, created_at, updated_at, last_snapshot_number, ...(Object.fromEntries(typed) as Row) };
}
