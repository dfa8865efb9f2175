import type { Evidence, Finding } from '../diagnosis/finding.ts';
import type { CollectionTime } from '../snapshot/reader.ts';
import { MINUTE } from '../text/time.ts';
import type { Carried } from './carry.ts';
import type { StoredVerdict } from './casework.ts';

/** What one snapshot says of a cause that was established in another. */
export interface Fate {
  state: 'present' | 'gone' | 'unseen';
  symptoms: 'remain' | 'gone' | 'unknown';
  /** How that is known, or what is lacking. For the team, not for the customer. */
  detail: string;
}

export const FATE_LABELS: Record<Fate['state'], string> = {
  present: 'Still there',
  gone: 'Gone',
  unseen: 'Cannot be seen',
};

interface SnapshotMark {
  id: string;
  number: number;
}

/** Evidence that may be in another snapshot of the case. */
export type Cited = Evidence & { snapshot?: SnapshotMark };

/** The conclusion, or a confirmed cause, as it bears on one snapshot. */
export interface CaseCause<F = Finding> {
  finding: F;
  /** The ids of the findings here whose place it takes, and that are its symptoms. */
  replaces: string | null;
  explains: string[];
  /** Whether it stands among this snapshot's findings. One that is gone does not. */
  isInForce: boolean;
}

export interface FollowedCause extends CaseCause {
  /** Where it was established. Null once that snapshot is deleted. */
  origin: SnapshotMark | null;
  /** Null in that snapshot itself. */
  fate: Fate | null;
  /** How this snapshot stands to that one. */
  relation: 'same' | 'earlier' | 'later' | 'another cluster';
}

/** All that the user has decided in a case, as it bears on one snapshot. */
export interface Decisions extends Carried {
  /** The conclusion first. */
  causes: FollowedCause[];
}

export const UNDECIDED: Decisions = { verdicts: [], doubted: [], causes: [] };

/** "Gone", "Not there yet" */
export function fateLabel({ fate, relation }: Pick<FollowedCause, 'fate' | 'relation'>): string {
  if (!fate) return 'Established here';
  const inEarlier = { present: 'There already', gone: 'Not there yet', unseen: FATE_LABELS.unseen };
  return (relation === 'earlier' ? inEarlier : FATE_LABELS)[fate.state];
}

/** A finding that says no more than it is given. */
export function bareFinding(given: Pick<Finding, 'id' | 'signature' | 'title' | 'severity' | 'role'>): Finding {
  const { id, signature, title, severity, role } = given;
  return {
    ...{ id, signature, title, severity, role },
    area: '',
    kind: 'specific',
    names: [],
    mayFollowFrom: [],
    knownEffectOf: [],
    chain: [],
    folded: [],
    pasted: false,
    status: 'current',
    explainedBy: null,
    linkReason: null,
    confidence: { level: 'low', reason: 'the present diagnosis does not find it' },
    since: null,
    meaning: '',
    harmless: null,
    objects: [],
    configStep: null,
    evidence: [],
    remedies: [],
    collect: [],
    references: [],
  };
}

/** A verdict stands even if today's signatures no longer make its finding. */
export function findingOfVerdict({ findingId, finding }: StoredVerdict): Finding {
  return bareFinding({ ...finding, id: findingId });
}

/** Collecting takes a while, and an inferred time is that of the last line that was seen. */
const INFERENCE_SLACK = 30 * MINUTE;

/** Orders two snapshots by when they were collected where that is certain, and else as they were imported. */
export function compareInTime(a: Timed, b: Timed): number {
  const isBefore = ({ collected: first }: Timed, { collected: second }: Timed): boolean =>
    !!first &&
    !!second &&
    first.basis !== 'lower-bound' &&
    ![first.basis, second.basis].includes('relative') &&
    first.at + (first.basis === 'inferred' ? INFERENCE_SLACK : 0) < second.at;
  return isBefore(a, b) ? -1 : isBefore(b, a) ? 1 : a.number - b.number;
}

interface Timed {
  number: number;
  collected: CollectionTime | null;
}
