import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { counted, listed } from '#analyzer/text/words.ts';
import { namesIn, OWNER_ONLY } from '../disk/disk.ts';

export const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const STORE = new RegExp(`^(${ID})\\.db$`);
const LIBRARY_COPY = /^library-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.db$/;

/** Ends the name of a damaged library from which a repair has taken all that it could. */
export const SALVAGED = '.salvaged';

export interface LibraryCopy {
  path: string;
  time: number;
}

/** Oldest first. */
export function libraryCopiesIn(folder: string): LibraryCopy[] {
  return namesIn(folder)
    .filter((name) => LIBRARY_COPY.test(name))
    .map((name) => ({ path: join(folder, name), time: Date.parse(name.replace(LIBRARY_COPY, '$1:$2:$3')) }));
}

export function libraryCopyName(time: number): string {
  return `library-${new Date(time).toISOString().replaceAll(':', '-')}.db`;
}

export function storeIdsIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) => STORE.exec(name)?.[1] ?? []);
}

/** The path of a file in a folder that is made on first need. */
export function placeIn(folder: string, name: string): string {
  if (!existsSync(folder)) mkdirSync(folder, { mode: OWNER_ONLY });
  return join(folder, name);
}

export function foldersOf(homePath: string): Record<'stores' | 'caches' | 'work' | 'backups' | 'setAside', string> {
  return {
    stores: join(homePath, 'stores'),
    caches: join(homePath, 'caches'),
    work: join(homePath, 'work'),
    backups: join(homePath, 'backups'),
    setAside: join(homePath, 'set-aside'),
  };
}

/** Null if nothing is set aside. */
export function describeSetAside(homePath: string): string | null {
  const { setAside } = foldersOf(homePath);
  const [stores, libraries] = [storeIdsIn(setAside).length, libraryCopiesIn(setAside).length];
  const things = [
    ...(libraries > 0 ? ['later work on your cases'] : []),
    ...(stores > 0 ? [`the data of ${counted(stores, 'import')}`] : []),
  ];
  return things.length > 0
    ? `The library lacks ${listed(things)}, as when an older copy of it was put back. That is kept in ${setAside}.`
    : null;
}
