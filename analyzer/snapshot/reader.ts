import type { Kind, KubeObject, ObjectRef } from '../cluster/objects.ts';
import type { LogHit } from '../logs/scan.ts';
import type { FileRole } from './file-role.ts';

export interface SnapshotFile {
  /** Its path within the snapshot. */
  source: string;
  role: FileRole;
  size: number;
  /** The time on its last line, for a log. See log-time.ts for times without a year. */
  lastTime: number | null;
}

/** Something that the import could not read. */
export interface Problem {
  source: string;
  message: string;
  /** Set if the file can be opened as text at the fault. */
  line?: number;
}

/** All that the analyzer may ask of a snapshot. Objects are parsed when they are first asked for. */
export interface SnapshotReader {
  /** Sorted by namespace and name. */
  objects(kind: Kind, namespace?: string): KubeObject[];
  object(ref: ObjectRef): KubeObject | null;
  count(kind: Kind): number;
  files(): SnapshotFile[];
  readText(source: string): string | null;
  logHits(): SourcedHit[];
}

export interface SourcedHit extends LogHit {
  source: string;
}
