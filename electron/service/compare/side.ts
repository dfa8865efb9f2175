import type { CompareSide } from '#analyzer/compare/side.ts';
import { refTo, type ObjectRef } from '#analyzer/manifests/refs.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';

export function sideOf(data: SnapshotData): CompareSide {
  const listed = new Map<string, ObjectRef[]>();
  return {
    ...data.cache.document('analysis'),
    ...data.cache.document('description'),
    reader: data,
    refs(kind, namespace) {
      const key = JSON.stringify([kind.group, kind.kind, namespace]);
      const refs = listed.get(key) ?? data.cache.occurrences(kind, namespace).map((s) => refTo(s, s.name, s.namespace));
      listed.set(key, refs);
      return refs;
    },
  };
}
