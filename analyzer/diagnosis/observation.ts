import { refKey, type Located, type ObjectRef } from '../manifests/refs.ts';
import { quote } from '../text/excerpt.ts';
import type { FieldPath } from '../text/json.ts';
import type { Evidence, Excerpt, Finding, Severity } from './finding.ts';
import type { MatchRule, Signature } from './signature.ts';
import type { Place, Statement } from './statements/statement.ts';

/** One sign of a failure, about one node, pool, operator or other object. */
export interface Sign {
  /** For titles and commands. `node`, `pool`, `operator` and `pod` also say what the sign is about. */
  values: Record<string, string>;
  evidence: Evidence[];
  since: number | null;
  /** Replaces the signature's own for this subject. */
  severity?: Severity;
  /** Every rollout looks like this for a while, so without an age it is no failure during one. */
  routine?: boolean;
}

export interface Observation extends Sign {
  signature: Signature;
  /** The subject's own word, another object's report of it, or a line of text. */
  origin: 'object' | 'report' | 'log';
  /** False for a line that is too old to describe the present, or that a recovery followed. */
  recent: boolean;
  lastSeen?: number;
  /** Set if it is part of a paste. */
  pasted?: 'object' | 'log' | 'prose';
  place?: Place;
  rule?: MatchRule;
  /** The line of a message or log that matched, and how far along it. Inner errors stand further on. */
  spot?: { line: string; column: number };
  /** For a collected log: whether the pod or node that wrote it is in trouble now. */
  writerFailing?: boolean | null;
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
  pods: string[];
  objects: ObjectRef[];
  link: { cause: Draft; reason: string } | null;
}

export function fieldEvidence({ ref, source }: Located, field: FieldPath, text: string, highlighted = ''): Evidence {
  return { ...quote(text, highlighted), source, line: null, object: ref, field, count: 1 };
}

export function lineEvidence(source: string, line: number, excerpt: Excerpt, count = 1): Evidence {
  return { ...excerpt, source, line, object: null, field: null, count };
}

export function statementEvidence({ owner, field }: Statement, excerpt: Excerpt): Evidence {
  return owner.ref
    ? { ...excerpt, source: owner.source, line: null, object: owner.ref, field, count: 1 }
    : lineEvidence(owner.source, owner.line ?? 1, excerpt);
}

/** The same for all evidence from one field or line. */
export function whereKey({ source, line, object, field }: Evidence): string {
  return object ? `${refKey(object)} ${field?.join()}` : `${source}:${line}`;
}

/** Signatures refer to each other by id or by tag. */
export function isNamedBy(signature: Signature, names: string[]): boolean {
  return names.includes(signature.id) || signature.tags.some((tag) => names.includes(tag));
}
