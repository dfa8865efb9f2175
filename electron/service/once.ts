import type { SnapshotData } from '../workers/snapshot-data.ts';

const remembered = new WeakMap<SnapshotData, Map<string, unknown>>();

/** Keeps a result in memory for as long as the snapshot is open. A preview is made again at every keystroke. */
export function once<T>(data: SnapshotData, key: string, work: () => T): T {
  const results = remembered.get(data) ?? new Map<string, unknown>();
  remembered.set(data, results);
  if (!results.has(key)) results.set(key, work());
  return results.get(key) as T;
}
