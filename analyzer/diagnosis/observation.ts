import type { Cluster } from '../cluster/cluster.ts';
import type { Located, ObjectRef } from '../cluster/objects.ts';
import type { FieldPath } from '../manifests/json.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import type { Evidence, Finding, Severity } from './finding.ts';
import { quote } from './excerpt.ts';
import type { Signature } from './signature.ts';
import type { Statement } from './statements.ts';

export interface Context {
  cluster: Cluster;
  reader: SnapshotReader;
  statements: Statement[];
}

/** One sign of a failure, about one node, pool, operator or other object. */
export interface Sign {
  /** For titles and commands. `node`, `pool` and `operator` also say what the sign is about. */
  values: Record<string, string>;
  evidence: Evidence[];
  since: number | null;
  /** Replaces the signature's own for this subject. */
  severity?: Severity;
}

export interface Observation extends Sign {
  signature: Signature;
  /** The subject's own word, another object's report of it, or a log. */
  origin: 'object' | 'report' | 'log';
  /** For a log: whether the line is recent enough to describe the present. */
  recent: boolean;
  lastSeen?: number;
}

export interface JudgedObservation extends Observation {
  status: Finding['status'];
  /** False if the snapshot lacks the objects that would show whether it still holds. */
  verified: boolean;
}

/** The observations that make one finding, strongest first. */
export interface Draft {
  id: string;
  signature: Signature;
  observations: JudgedObservation[];
  status: Finding['status'];
  since: number | null;
  nodes: string[];
  pools: string[];
  operators: string[];
  objects: ObjectRef[];
  link: { cause: Draft; reason: string } | null;
}

export function fieldEvidence({ ref, source }: Located, field: FieldPath, text: string, highlighted = ''): Evidence {
  return { ...quote(text, highlighted), source, line: null, object: ref, field, count: 1 };
}

/** Signatures refer to each other by id or by tag. */
export function isNamedBy(signature: Signature, names: string[]): boolean {
  return names.includes(signature.id) || signature.tags.some((tag) => names.includes(tag));
}
