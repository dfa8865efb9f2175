import type { FileHits, HitPreview } from '#electron/service/search/api.ts';
import type { Route } from '../state/routes.ts';

/** `position` is the number of a hit in its file, or how many of the file's hits are listed. */
export interface Row {
  key: string;
  kind: 'file' | 'hit' | 'more';
  file: FileHits;
  position: number;
}

export const LISTED_AT_FIRST = 8;
export const LISTED_MORE = 200;

export function rowsOf(files: FileHits[], listed: Record<number, number>, isFolded: boolean): Row[] {
  const rows: Row[] = [];
  for (const file of files) {
    const count = Math.min(file.kept, listed[file.index] ?? (isFolded ? 0 : LISTED_AT_FIRST));
    rows.push({ key: `${file.index}`, kind: 'file', file, position: count });
    for (let hit = 0; hit < count; hit++) rows.push({ key: `${file.index}-${hit}`, kind: 'hit', file, position: hit });
    if (count > 0 && count < file.count) rows.push({ key: `${file.index}-more`, kind: 'more', file, position: count });
  }
  return rows;
}

export function routeToHit({ source, isLog, decoded }: FileHits, { line, match }: HitPreview): Route {
  if (decoded) return { view: 'config-files', config: decoded.config, entry: decoded.path, find: match };
  return { view: isLog ? 'logs' : 'source', source, line };
}
