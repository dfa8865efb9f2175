import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { claimPath } from '#analyzer/text/unique-path.ts';
import type { CaseRecord } from '#db/library/case-tables.ts';
import type { WorkerPool } from '../../workers/pool.ts';
import type { Core } from '../core.ts';
import { moveIntoPlace } from '../disk/disk.ts';

/** Makes a new case of a store that was set aside. Null if the store is damaged, and stays where it is. */
export async function adoptStore({ home }: Core, pool: WorkerPool, storeId: string): Promise<CaseRecord | null> {
  const { library } = home;
  const path = join(home.folders.setAside, `${storeId}.db`);
  const states = (await pool.run('isSoundStore', path)) ? await pool.run('statesOfStore', path) : [];
  if (states.length === 0) return null;
  const labels = states.map(([main]) => main?.path.replace(/!?\/$/, '') || 'loose files');
  const day = statSync(path).mtime.toISOString().slice(0, 10);
  const source = (labels[0] ?? '').split(/!?\//)[0]?.slice(0, 200);
  return library.exclusively(() => {
    const taken = new Set(library.caseTables.cases().map(({ name }) => name));
    const record = library.caseTables.createCase(claimPath(`Recovered ${source} of ${day}`, taken));
    states.forEach((parts, position) =>
      library.snapshotTables.addSnapshot(
        record.id,
        randomUUID(),
        labels[position] ?? '',
        parts.map(({ path: root, ranges }) => ({ storeId, root, ranges: ranges ?? null, fingerprint: storeId })),
      ),
    );
    // With no record of removal, so that it is only set aside again if this does not commit.
    moveIntoPlace(path, home.storePath(storeId));
    return record;
  });
}
