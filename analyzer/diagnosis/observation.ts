import type { ObjectRef } from '../manifests/refs.ts';
import type { Evidence, Finding } from './finding.ts';
import type { Sign } from './sign.ts';
import type { MatchRule, Signature } from './signature.ts';
import type { Place } from './statements/statement.ts';
import type { Explanation } from './walk/walk.ts';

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
  /** The object whose trouble it tells of. */
  about?: ObjectRef | undefined;
  /** Set if it comes from the walk. It `isLed` if it only adds to what another signature saw. */
  found?: Explanation | undefined;
  isLed?: boolean;
  /** Stands for the cause that the walk found below it. Observations with different ones are different findings. */
  root?: string | undefined;
  /** Set if it only adds another line of the paste. With an `error`, that line says more than the signature. */
  detail?: { error: string };
  /** Replaces the signature's own. */
  grace?: number;
}

export interface JudgedObservation extends Observation {
  status: Finding['status'];
  /** False if the snapshot lacks the objects that would show whether it still holds. */
  verified: boolean;
  /** Set if it counts although it is within its grace. */
  isYoung?: true;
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

/** Signatures refer to each other by id or by tag. */
export function isNamedBy(signature: Signature, names: string[]): boolean {
  return names.includes(signature.id) || signature.tags.some((tag) => names.includes(tag));
}

export function givesItsReason({ role, kind, severity, check }: Signature): boolean {
  return role === 'cause' && kind === 'specific' && severity !== 'info' && check !== 'unexplained';
}

/** More evidence for the finding that `host` belongs to. */
export function detailOf(host: JudgedObservation, evidence: Evidence, error = ''): JudgedObservation {
  return {
    ...host,
    evidence: [evidence],
    origin: 'log',
    found: undefined,
    rule: undefined,
    spot: undefined,
    detail: { error },
  };
}
