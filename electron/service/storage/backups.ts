import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { HOUR } from '#analyzer/text/time.ts';
import { changeTimesOfCopy } from '#db/library/copies.ts';
import { namesIn, replaceFile, tryToRemove } from '../disk/disk.ts';
import type { Home } from '../home.ts';
import { isOutOfRoom } from './faults.ts';
import { libraryCopiesIn, libraryCopyName, placeIn, type LibraryCopy } from './layout.ts';

/** Of each of the latest `count` periods that have a backup, the newest stays. That makes five at most. */
const KEPT = [
  { period: 1, count: 2 },
  { period: HOUR, count: 2 },
  { period: 24 * HOUR, count: 3 },
];

/** Writes a backup if the newest lacks a change. A damaged library is never backed up: that throws. */
export function backUp(home: Home): void {
  const { library } = home;
  if (!library.isWritable || compareNewestBackup(home) === 'same') return;
  library.check();
  // Under the lock, or a backup could bring back what another process deletes meanwhile.
  library.exclusively(() => {
    const standing = compareNewestBackup(home);
    const newest = libraryCopiesIn(home.folders.backups).at(-1);
    if (standing === 'ahead' && newest)
      replaceFile(placeIn(home.folders.setAside, basename(newest.path)), readFileSync(newest.path));
    if (standing !== 'same') writeBackup(home);
  });
}

/** `ahead` means that an older copy of the library was put back, and that the backup alone has the later work. */
export function compareNewestBackup({ library, folders, removals }: Home): 'same' | 'behind' | 'ahead' {
  const newest = libraryCopiesIn(folders.backups).at(-1);
  const theirs = newest ? changeTimesOfCopy(newest.path) : new Map<string, number>();
  if (!theirs) return 'behind';
  const ours = library.changeTimes();
  const deleted = new Set(removals.all().map(({ id }) => id));
  if ([...theirs].some(([key, time]) => !deleted.has(key) && time > (ours.get(key) ?? -Infinity))) return 'ahead';
  return [...ours].every(([key, time]) => theirs.get(key) === time) ? 'same' : 'behind';
}

/** Call it under the library's lock. */
export function writeBackup(home: Home): void {
  const { backups } = home.folders;
  for (const name of namesIn(backups)) if (name.endsWith('.partial')) tryToRemove(join(backups, name));
  const time = Math.max(Date.now(), (libraryCopiesIn(backups).at(-1)?.time ?? 0) + 1);
  const write = (): void => replaceFile(placeIn(backups, libraryCopyName(time)), home.library.image());
  try {
    write();
  } catch (error) {
    if (!isOutOfRoom(error) || !removeOlderBackups(home)) throw error;
    write();
  }
  for (const { path } of outdated(libraryCopiesIn(backups))) tryToRemove(path);
}

/** Makes room. False if there were none. */
export function removeOlderBackups({ folders }: Home): boolean {
  const older = libraryCopiesIn(folders.backups).slice(0, -1);
  return older.filter(({ path }) => tryToRemove(path)).length > 0;
}

export function outdated(backups: LibraryCopy[]): LibraryCopy[] {
  const kept = KEPT.flatMap(({ period, count }) =>
    [...new Map(backups.map((backup) => [Math.floor(backup.time / period), backup])).values()].slice(-count),
  );
  return backups.filter((backup) => !kept.includes(backup));
}
