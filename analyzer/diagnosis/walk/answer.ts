import { Graph } from '../../graph/graph.ts';
import { isKind, KINDS, type ObjectRef } from '../../manifests/refs.ts';
import type { Evidence } from '../finding.ts';
import { Survey, type Trouble } from '../survey.ts';

/** The signatures that give the meaning and the remedies of what the walk can find. */
export const MECHANISMS = [
  'api-flooded',
  'backend-scaled-to-zero',
  'claim-without-volume',
  'config-key-missing',
  'crash-with-error',
  'deletion-held-by-finalizer',
  'error-in-log',
  'host-network-not-online',
  'health-check-deletes-machines',
  'image-pull-failing',
  'kubelet-failed-to-start',
  'limit-range-refuses',
  'mcc-render-degraded',
  'network-policy-blocks',
  'node-clock-unsynchronised',
  'node-disk-full',
  'node-disk-pressure',
  'node-fails-its-pods',
  'node-memory-pressure',
  'node-runtime-down',
  'nodes-cordoned',
  'ovs-configuration-failed',
  'permission-missing',
  'pod-host-port-conflict',
  'pod-insufficient-resources',
  'pod-missing-config',
  'pod-never-scheduled',
  'pod-out-of-memory',
  'pod-placement-impossible',
  'pod-quota-exceeded',
  'pod-security-refuses',
  'pod-spread-impossible',
  'pods-keep-being-evicted',
  'port-matches-nothing',
  'probe-kills-container',
  'reference-missing',
  'rollout-paused',
  'scc-rejects-pod',
  'scc-wrong-user',
  'service-selects-nothing',
  'setting-causes-error',
  'unrecognised',
  'volume-full',
  'volume-zone-conflict',
  'webhook-denied',
  'webhook-unreachable',
  'workload-lacks-pods',
  'zone-fails',
] as const;

export type Mechanism = (typeof MECHANISMS)[number];

/** Where the walk ends. */
export interface Cause {
  mechanism: Mechanism;
  /** The thing to change. It may be absent. */
  culprit: ObjectRef;
  /** Failures with the same key are one. By default that is the culprit. */
  key?: string;
  /** The object whose change is suspected. All that follows from one change is one failure, whatever the key. */
  change?: ObjectRef | undefined;
  /** `subjects` names the workloads or other objects that fail of it. */
  title: string | ((subjects: string, plural: boolean) => string);
  /** The telling part of the error, if the title quotes one. */
  error?: string;
  /** Who set it and when, to follow the title. */
  blame?: string | undefined;
  evidence: Evidence[];
  values?: Record<string, string>;
  /** `shown` if the objects show the mechanism, `logged` if a log gives a reason, `stated` if only a message does. */
  proof: 'shown' | 'logged' | 'stated';
  /** Set if time cannot heal it. */
  isLasting?: boolean;
  /** What lies between the failing object and the culprit, the nearest first. */
  via?: ObjectRef[];
}

/** The trouble is that of another object. */
export interface Step {
  to: ObjectRef;
  reason: string;
  via?: ObjectRef[];
}

export type Answer = Cause | Step;
/** The best first, and each worked out only if those before it did not do. */
export type Answers<Some extends Answer = Answer> = Generator<Some, void, void>;

export function isCause(answer: Answer | null | undefined): answer is Cause {
  return !!answer && 'mechanism' in answer;
}

export interface Walker {
  survey: Survey;
  graph: Graph;
  /** The cause at the end of the way from this object, if there is one. */
  causeBelow: (ref: ObjectRef) => Cause | null;
  /** The last object on that way. */
  endBelow: (ref: ObjectRef) => ObjectRef;
}

/** The walk takes the first answer that does not lead in a circle. */
export type Question = (trouble: Trouble, walker: Walker) => Iterable<Answer>;

export function through(via: ObjectRef[], answers: Iterable<Answer>): Answer[] {
  return [...answers].map((answer) => ({ ...answer, via: [...via, ...(answer.via ?? [])] }));
}

const PROOFS = ['shown', 'logged', 'stated', undefined];
const MOST_COMPARED = 50;

/** Steps to those of these objects that are in trouble, the best explained first. */
export function stepsTo(refs: ObjectRef[], reason: string, { survey, causeBelow }: Walker): Step[] {
  const troubles = refs.flatMap((ref) => survey.at(ref) ?? []).filter((trouble) => !survey.isSettling(trouble));
  const depth = ({ ref, standing }: Trouble): number =>
    PROOFS.indexOf(causeBelow(ref)?.proof) + (standing.hasEnded ? PROOFS.length : 0);
  return troubles
    .slice(0, MOST_COMPARED)
    .sort((a, b) => depth(a) - depth(b))
    .map(({ ref }) => ({ to: ref, reason }));
}

/** Whether it says no more than the failing object's own message. */
export function onlyRepeats({ mechanism, proof }: Cause): boolean {
  return mechanism === 'unrecognised' && proof === 'stated';
}

/** A node that is in trouble explains enough, whether or not its own cause is found. */
export function isExplained({ to }: Step, { causeBelow, endBelow }: Walker): boolean {
  return causeBelow(to) !== null || isKind(endBelow(to), KINDS.node);
}
