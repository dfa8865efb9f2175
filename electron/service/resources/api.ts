import { KINDS, type Kind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { findFiles, listFolder, type FolderEntry } from '#analyzer/objects/tables/folders.ts';
import type { CachedFile } from '#db/cache/cache.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { objectAnswers, type ObjectAnswers } from './answers.ts';
import { objectDependants, type DependantGroup } from './dependants.ts';
import { objectEvents, type ObjectEvents } from './events.ts';
import { heldKind, heldKinds, keptTable, type ListedKind } from './inventory.ts';
import { pageOf, type PageRange, type ResourceQuery, type TablePage } from './page.ts';

interface ResourcePage {
  kinds: ListedKind[];
  kind: Kind;
  /** While it is `pending`, the kind's objects are being read, and the caller asks again. */
  table: TablePage | 'pending' | 'absent';
}

interface FolderListing {
  /** The folder that was asked for, or that holds the file that was. */
  folder: string;
  entries: FolderEntry[];
  total: number;
}

export interface ResourceApi {
  /** Without a kind, it gives pods, or else the first kind that the snapshot holds. */
  resourcePage(snapshotId: string, kind: Kind | null, query: ResourceQuery, range: PageRange): Promise<ResourcePage>;
  /** Its changes are told even if it is gone. */
  objectAnswers(snapshotId: string, ref: ObjectRef): Promise<ObjectAnswers>;
  objectDependants(snapshotId: string, ref: ObjectRef): Promise<DependantGroup[]>;
  objectEvents(snapshotId: string, ref: ObjectRef, revealSecrets: boolean): Promise<ObjectEvents>;
  /** With `text`, it finds files in all folders below. */
  browseFiles(snapshotId: string, path: string, text: string): Promise<FolderListing>;
}

const LONGEST_WAIT = 250;
const MOST_ENTRIES = 5000;

export function resourceApi(core: Core): ResourceApi {
  const fileLists = new WeakMap<SnapshotData, CachedFile[]>();
  return {
    async resourcePage(snapshotId, wanted, query, range) {
      const data = await core.snapshot(snapshotId);
      const kinds = heldKinds(data);
      const { group, kind: name } = wanted ?? heldKind(data, KINDS.pod) ?? kinds[0] ?? KINDS.pod;
      const kind = { group, kind: name };
      if (!heldKind(data, kind)) return { kinds, kind, table: 'absent' };
      const table = await ifSoon(keptTable(core, snapshotId, kind));
      return { kinds, kind, table: table ? pageOf(table, query, range) : 'pending' };
    },

    objectAnswers: async (snapshotId, ref) => objectAnswers(await core.snapshot(snapshotId), ref),
    objectDependants: (snapshotId, ref) => objectDependants(core, snapshotId, ref),
    objectEvents: (snapshotId, ref, revealSecrets) => objectEvents(core, snapshotId, ref, revealSecrets),

    async browseFiles(snapshotId, path, text) {
      const data = await core.snapshot(snapshotId);
      const files = fileLists.get(data) ?? data.cache.files();
      fileLists.set(data, files);
      const folder = data.cache.file(path) ? path.slice(0, path.lastIndexOf('/') + 1) : path.replace(/[^/]$/, '$&/');
      const entries = text.trim() ? findFiles(files, folder, text) : listFolder(files, folder);
      return { folder, entries: entries.slice(0, MOST_ENTRIES), total: entries.length };
    },
  };
}

function ifSoon<T>(work: Promise<T>): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, LONGEST_WAIT, null);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
