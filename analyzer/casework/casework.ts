import type { AuditFilter } from '../audit/query.ts';
import type { Finding } from '../diagnosis/finding.ts';
import type { ObjectRef } from '../manifests/refs.ts';
import type { Grounds } from './grounds.ts';

/** What a view asks to have pinned. */
export type PinTarget =
  | { kind: 'finding'; findingId: string }
  | { kind: 'lines'; source: string; firstLine: number; lastLine: number }
  | { kind: 'object'; ref: ObjectRef; field?: (string | number)[] }
  | DiffTarget
  | AnswerTarget;

/** What a view or a command has worked out, such as a trace or a count of requests. */
export interface AnswerTarget {
  kind: 'answer';
  title: string;
  text: string;
  /** The users that it names, whom an anonymized summary replaces. */
  people?: string[];
  /** It leads back to an object's page, or else to a view of the window. */
  object?: ObjectRef;
  view?: string;
  filter?: AuditFilter;
}

interface DiffTarget {
  kind: 'diff';
  title: string;
  /** A unified diff with its secrets masked. */
  text: string;
  /** Leads back to a config diff, and to the entry with that key. */
  configs?: { from: string; to: string; entry?: string };
  /** Leads back to the diff of two objects. */
  objects?: { a: ObjectRef; b: ObjectRef };
  /** Set if one side is from another snapshot. Deleting that snapshot empties the pin. */
  otherSnapshotId?: string;
}

export interface Pin {
  id: string;
  snapshotId: string;
  target: PinTarget;
  title: string;
  /** A copy of what was pinned, masked while its surroundings were at hand. */
  text: string;
  comment: string;
  createdAt: number;
}

/** The user's word on a finding. */
export interface FindingVerdict {
  findingId: string;
  verdict: 'confirmed' | 'dismissed';
  reason: string;
}

/** What a finding said when it was judged, for a later diagnosis or a colleague's signatures that lack it. */
export interface JudgedFinding extends Pick<Finding, 'signature' | 'title' | 'severity' | 'role'> {
  /** The signature's YAML, unless it is built in. */
  signatureText: string | null;
  /** Absent in a verdict of library 2, where the title stands in for it. */
  grounds?: Grounds;
}

export interface StoredVerdict extends FindingVerdict {
  snapshotId: string;
  decidedAt: number;
  finding: JudgedFinding;
}
