import type { ObjectRef } from '../manifests/refs.ts';
import type { Health } from '../objects/conditions.ts';
import type { ConfigPair } from '../objects/configs.ts';
import type { FieldPath } from '../text/json.ts';

/** From the top of the picture down. */
export const LANES = {
  findings: 'Findings',
  changes: 'Changes',
  upgrade: 'Upgrade',
  pools: 'Pools and configs',
  operators: 'Operators',
  nodes: 'Nodes',
  reboots: 'Reboots',
  restarts: 'Restarts',
  alerts: 'Alerts',
  events: 'Warning events',
  logs: 'Pasted errors',
} as const;

export type Lane = keyof typeof LANES;
export const LANE_IDS = Object.keys(LANES) as Lane[];

/** Something that happened at a known time. Its text has secrets masked. */
export interface TimelineEntry {
  /** Its position in the timeline. */
  id: number;
  lane: Lane;
  /** Its row within the lane: an operator, a node, an event's reason. */
  row: string;
  /**
   * - `moment` happened at `at`
   * - `span` lasted from `at` to `until`
   * - `ongoing` began at `at`, and still held at `until`, when the snapshot was collected
   * - `repeated` happened `count` times, first at `at` and last at `until`
   */
  shape: 'moment' | 'span' | 'ongoing' | 'repeated';
  at: number;
  until: number;
  health: Health;
  title: string;
  detail: string;
  /** What it is about. */
  object?: ObjectRef;
  /** The event or the line that tells of it. */
  event?: ObjectRef;
  place?: { source: string; line?: number };
  findingId?: string;
  /** For a finding that still holds: its part in the diagnosis. */
  caption?: string;
  /** For a finding: its place when each cause is followed by its symptoms, and history comes last. */
  rank?: number;
  configs?: ConfigPair;
  count?: number;
  /** Set if the time was worked out from a pasted age such as `2d`. */
  approximate?: true;
  /**
   * For a change. `by` is the client, and `user` is known only from audit logs. `paths` lead to the first of the
   * `fields`, in the file of `place`.
   */
  change?: { by: string | null; user: string | null; fields: string[]; paths: FieldPath[] };
  /** The line of an audit log that tells of the change. */
  request?: { source: string; line: number };
  /** Set if it starts a rollout or a failure, and so may follow from a change. */
  isOnset?: true;
  /** For a change: the ids of the onsets within minutes after it. That is a lead, and no proof of cause. */
  followedBy?: number[];
}

export type NewEntry = Omit<TimelineEntry, 'id'>;

export interface Timeline {
  /** Oldest first. */
  entries: TimelineEntry[];
  /** The collection time, or failing that the time of the last entry. Null if there is neither. */
  end: number | null;
  /** False if nothing dates a paste. Times then mean something only as distances from `end`, and must not be shown. */
  isDated: boolean;
  /** What this snapshot cannot show, in sentences. */
  gaps: string[];
}

export interface TimeRange {
  from: number;
  to: number;
}

export function moment(at: number): Pick<NewEntry, 'shape' | 'at' | 'until'> {
  return { shape: 'moment', at, until: at };
}

/** Its end is filled in once the end of the timeline is known. */
export function ongoing(at: number): Pick<NewEntry, 'shape' | 'at' | 'until'> {
  return { shape: 'ongoing', at, until: at };
}

export function overlaps({ at, until }: Pick<TimelineEntry, 'at' | 'until'>, { from, to }: TimeRange): boolean {
  return at <= to && until >= from;
}
