import type { LogHit } from '../logs/scan.ts';
import type { Kind, KubeObject, ObjectRef } from '../manifests/refs.ts';
import type { CollectionTime } from '../objects/collection-time.ts';
import type { FieldPath } from '../text/json.ts';
import type { FileRole } from './file-role.ts';
import type { LogOrigin } from './log-origin.ts';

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
  /**
   * Spares the parsing of numerous kinds: `mayMatter` sees each object's YAML or JSON, and can rule it out. Objects
   * that have no such text, as from a pasted table, are always returned.
   */
  siftedObjects(kind: Kind, mayMatter: (text: string) => boolean): KubeObject[];
  object(ref: ObjectRef): KubeObject | null;
  count(kind: Kind): number;
  /** Without the contents of archives that the collector packed into its output. */
  files(): SnapshotFile[];
  readText(source: string): string | null;
  logHits(): SourcedHit[];
  /** Where a paste states an object's field, as it was pasted. Null for an object from a file. */
  pastedField(ref: ObjectRef, field: FieldPath): { line: number; text: string } | null;
  /** The lines of pasted logs and prose, cleaned. Empty unless the snapshot holds a paste. */
  pastedLines(): PastedLine[];
  /** The collection time, where it comes from outside the files: from the user, an archive's name or a paste. */
  statedTime?(): CollectionTime | null;
}

export interface PastedLine {
  source: string;
  line: number;
  text: string;
  origin: LogOrigin | null;
  isProse: boolean;
}

export interface SourcedHit extends LogHit {
  source: string;
  /** Null if nothing says whose log it is. */
  origin: LogOrigin | null;
}
