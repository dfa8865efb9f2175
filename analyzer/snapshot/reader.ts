import type { Kind, KubeObject, ObjectRef } from '../manifests/refs.ts';
import type { Excerpt } from '../text/excerpt.ts';
import type { FieldPath } from '../text/json.ts';
import type { AuditTrail } from './audit-trail.ts';
import type { FileRole } from './file-role.ts';
import type { LogOrigin } from './log-origin.ts';

export interface SnapshotFile {
  /** Its path within the snapshot. */
  source: string;
  role: FileRole;
  size: number;
  /** The time on its last line, for a log. See log-time.ts for times without a year. */
  lastTime: number | null;
  /** Null unless it is a log. */
  origin: LogOrigin | null;
}

export interface HeldKind extends Kind {
  count: number;
  namespaced: boolean;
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
  filteredObjects(kind: Kind, mayMatter: (text: string, ref: ObjectRef) => boolean, namespace?: string): KubeObject[];
  /** Nothing is parsed for these. */
  refs(kind: Kind, namespace?: string): ObjectRef[];
  kinds(): HeldKind[];
  object(ref: ObjectRef): KubeObject | null;
  count(kind: Kind): number;
  /** Without the contents of archives that the collector packed into its output. */
  files(): SnapshotFile[];
  readText(source: string): string | null;
  /** Whole lines from the end of a file, of about that many bytes. */
  readEnd(source: string, bytes: number): { firstLine: number; text: string };
  readLine?(source: string, line: number): string;
  logHits(): SourcedHit[];
  auditTrail?(): AuditTrail;
  /** Where a paste states an object's field, as it was pasted. Null for an object from a file. */
  pastedField(ref: ObjectRef, field: FieldPath): { line: number; text: string } | null;
  /** Whether a paste shows an object in a list of all of its kind in its namespace. */
  isListed(ref: ObjectRef): boolean;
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

/** All the lines of one log that match one signature with the same captures. */
export interface LogHit {
  signature: string;
  values: Record<string, string>;
  count: number;
  /** The last of those lines. */
  line: number;
  excerpt: Excerpt;
  lastTime: number | null;
  /** When the latest unbroken run of them began, and when the first of all was written. */
  runStart: number | null;
  firstTime: number | null;
}

export interface CollectionTime {
  at: number;
  /**
   * - `recorded` by the collector, or `chosen` by the user
   * - `inferred` from heartbeats and log lines, which is good to a few minutes
   * - `lower-bound`: the last change of any condition, after which any amount of time may have passed
   * - `relative`: an arbitrary moment from which the ages in a pasted table count; it must never be shown
   */
  basis: 'recorded' | 'chosen' | 'inferred' | 'lower-bound' | 'relative';
}
