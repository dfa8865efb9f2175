import { join } from 'node:path';
import { TimeZone } from '#analyzer/text/time-zone.ts';
import { counted, listed, unique } from '#analyzer/text/words.ts';
import { isSoundCopy } from '#db/library/copies.ts';
import { salvage } from '#db/library/salvage.ts';
import { DamagedStoreError, Store } from '#db/store/store.ts';
import { storesOf } from '../casework/listing.ts';
import type { Core } from '../core.ts';
import { moveIntoPlace, tryToRemove } from '../disk/disk.ts';
import type { Home } from '../home.ts';
import { adoptStore } from './adopt.ts';
import { writeBackup } from './backups.ts';
import { libraryCopiesIn, SALVAGED, storeIdsIn } from './layout.ts';
import type { Restoration } from './restore.ts';

/** Sentences for the user. Both are empty if nothing needed repair. */
export interface RepairReport {
  done: string[];
  missing: string[];
}

/** The second half of a repair, after `restoreLibrary`: brings back what was set aside, and looks for what is lost. */
export async function finishRepair(core: Core, restoration: Restoration | null): Promise<RepairReport> {
  const { home } = core;
  const report = restoration ? describeRestoration(restoration) : { done: [], missing: [] };
  mergeLibraries(home, report);
  // Moves back the stores that the library knows again.
  home.sweep();
  await adoptStores(core, report);
  renewBackups(home, report);
  report.missing.push(...lostStores(home));
  return report;
}

function describeRestoration({ backupTime, passedOver }: Restoration): RepairReport {
  if (backupTime === null)
    return {
      done: ['The library was damaged and had no sound backup, so a new one was started.'],
      missing: ['Any case, note, pin, verdict or summary edit that could not be read from the damaged library.'],
    };
  const time = new TimeZone('UTC').show(backupTime, 'second');
  const newer = passedOver > 0 ? ` ${counted(passedOver, 'newer backup')} had damage too.` : '';
  return {
    done: [`The library was damaged. Restored the backup of ${time}.${newer}`],
    missing: [`Changes made after ${time}, if any, that could not be read from the damaged library.`],
  };
}

function mergeLibraries(home: Home, report: RepairReport): void {
  const names: string[] = [];
  for (const { path } of libraryCopiesIn(home.folders.setAside)) {
    const other = salvage(path);
    names.push(...home.library.merge(other).map(({ name }) => `"${name}"`));
    for (const ending of ['-wal', '-shm']) tryToRemove(path + ending);
    if (isSoundCopy(path)) tryToRemove(path);
    else {
      moveIntoPlace(path, path + SALVAGED);
      report.done.push(`The damaged file is kept as ${path + SALVAGED}, until a case or snapshot is next deleted.`);
    }
  }
  if (names.length > 0) report.done.push(`Brought back work on ${listed(unique(names))}.`);
}

async function adoptStores(core: Core, report: RepairReport): Promise<void> {
  const { library, folders } = core.home;
  const inUse = library.snapshotTables.idsInUse();
  const pool = await core.startWorkers();
  try {
    for (const storeId of storeIdsIn(folders.setAside)) {
      const path = join(folders.setAside, `${storeId}.db`);
      const record = inUse.has(storeId) ? null : await adoptStore(core, pool, storeId);
      if (!record) {
        moveIntoPlace(path, `${path}.unused`);
        report.missing.push(
          `The import in ${path}.unused, which is damaged or a duplicate. Casebook leaves that file to you.`,
        );
        continue;
      }
      // For its headline in the list. Whoever opens it learns of a failure.
      for (const { id } of library.snapshotTables.snapshots(record.id)) await core.snapshot(id).catch(() => {});
      report.done.push(`Made the case "${record.name}" of an import that no case knew.`);
      report.missing.push(`The name, notes, pins and verdicts that "${record.name}" had.`);
    }
  } finally {
    await pool.close();
  }
}

function renewBackups(home: Home, report: RepairReport): void {
  const damaged = libraryCopiesIn(home.folders.backups).filter(({ path }) => !isSoundCopy(path));
  if (damaged.length + report.done.length === 0) return;
  home.library.check();
  home.library.exclusively(() => writeBackup(home));
  for (const { path } of damaged) tryToRemove(path);
  if (damaged.length > 0) report.done.push(`Replaced ${counted(damaged.length, 'damaged backup')}.`);
}

/** It only opens each, since reading them all could take minutes. */
function lostStores(home: Home): string[] {
  const { library } = home;
  const opens = (storeId: string): boolean => {
    try {
      new Store(home.storePath(storeId)).close();
      return true;
    } catch (error) {
      return !(error instanceof DamagedStoreError);
    }
  };
  return library.snapshotTables
    .definedSnapshots()
    .filter((snapshot) => !storesOf([snapshot]).every(opens))
    .map(
      ({ caseId, number, label }) =>
        `The files of snapshot ${number} of "${library.caseTables.caseById(caseId)?.name}". Import ${label} again to mend it.`,
    );
}
