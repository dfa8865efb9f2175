import { Graph } from '../graph/graph.ts';
import type { Kind, KubeObject, Located } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import type { FieldPath } from '../text/json.ts';

/** A snapshot, as the timeline reads it. */
export interface TimelineSource {
  graph: Graph;
  reader: SnapshotReader;
  /** The files that were read as pasted text. */
  pastes: Set<string>;
  /** Like `filteredObjects`, but one at a time, and in any order. */
  leanObjects(kind: Kind, mayMatter: (text: string) => boolean): Iterable<KubeObject>;
  readStart(source: string, bytes: number): string;
}

/** `approximate`, if a paste gave that field as an age instead of a time. */
export function precisionOf(
  { reader, pastes }: TimelineSource,
  { ref, source }: Located,
  field: FieldPath,
): { approximate?: true } {
  const pasted = pastes.has(source) ? reader.pastedField(ref, field) : null;
  return pasted && !/\d\d:\d\d:\d\d/.test(pasted.text) ? { approximate: true } : {};
}
