import { hash } from 'node:crypto';
import type { ObjectDigest } from '#analyzer/compare/objects.ts';
import { comparableObject } from '#analyzer/diff/object-diff.ts';
import type { Kind } from '#analyzer/manifests/refs.ts';
import { isNodeCopy } from '#analyzer/snapshot/layout.ts';
import type { SnapshotData } from '../snapshot-data.ts';
import { leanObjects } from './timeline-source.ts';

export function objectDigests(data: SnapshotData, kinds: Kind[]): ObjectDigest[] {
  const pastes = new Set(data.cache.document('description').pastes);
  const digestOf = (value: unknown): string => hash('sha256', JSON.stringify(value), 'base64');
  const digests: ObjectDigest[] = [];
  for (const kind of kinds) {
    for (const { ref, source, body } of leanObjects(data, kind)) {
      if (isNodeCopy(source)) continue;
      const whole = comparableObject(body, true);
      const spec = { ...whole, apiVersion: null, metadata: null, status: null };
      const specDigest = digestOf(Object.entries(spec).filter(([, value]) => value !== null));
      digests.push({ ref, digest: digestOf(whole), specDigest, partial: pastes.has(source) });
    }
  }
  return digests;
}
