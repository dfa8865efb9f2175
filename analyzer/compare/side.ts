import type { Analysis } from '../diagnosis/analysis.ts';
import type { Kind, ObjectRef } from '../manifests/refs.ts';
import type { Description } from '../snapshot/description.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';

/** One of the two snapshots of a comparison. */
export interface CompareSide extends Analysis, Description {
  reader: SnapshotReader;
  /** Names the objects of a kind without parsing them. */
  refs(kind: Kind, namespace?: string): ObjectRef[];
}

export interface Pair<T> {
  before: T;
  after: T;
}

/** Whether a collector listed everything of the kinds that it took, so that what is absent did not exist. */
export function isExhaustive({ layout, completion }: Description): boolean {
  return ['must-gather', 'gather-extra', 'inspect'].includes(layout) && completion?.state !== 'incomplete';
}
