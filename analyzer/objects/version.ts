import type { KubeObject, Located } from '../manifests/refs.ts';
import { listAt, textAt } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { readConditions, type Condition } from './conditions.ts';

export interface HistoryEntry {
  version: string;
  image: string;
  completed: boolean;
  startedAt: number | null;
  completedAt: number | null;
}

export interface ClusterVersion extends Located {
  clusterId: string;
  channel: string;
  /** The version that the cluster runs, or is moving to. */
  version: string;
  /** Newest first. */
  history: HistoryEntry[];
  conditions: Condition[];
  activity: 'installing' | 'upgrading' | 'settled';
}

export function readClusterVersion({ ref, source, body }: KubeObject): ClusterVersion {
  const history = listAt(body, 'status', 'history').map((entry) => ({
    version: textAt(entry, 'version'),
    image: textAt(entry, 'image'),
    completed: textAt(entry, 'state') === 'Completed',
    startedAt: parseTime(textAt(entry, 'startedTime')),
    completedAt: parseTime(textAt(entry, 'completionTime')),
  }));
  const unfinished = history[0]?.completed === false;
  return {
    ref,
    source,
    clusterId: textAt(body, 'spec', 'clusterID'),
    channel: textAt(body, 'spec', 'channel'),
    version: history[0]?.version || textAt(body, 'status', 'desired', 'version'),
    history,
    conditions: readConditions(body),
    activity: !unfinished ? 'settled' : history.some((entry) => entry.completed) ? 'upgrading' : 'installing',
  };
}

/** 5.0 follows 4.22, and has the code and the Kubernetes of 4.23. */
const FIRST_MINOR_OF_5 = 23;

/** A release's place in the one series of minor versions: N for 4.N, and 23 + N for 5.N. Every version rule uses it. */
export function minorOf(version: string): number | null {
  const [, major, minor] = /^v?([45])\.(\d+)/.exec(version) ?? [];
  return minor === undefined ? null : Number(minor) + (major === '5' ? FIRST_MINOR_OF_5 : 0);
}

/** "4.18" or "5.0": the reverse of `minorOf`. */
export function nameOfMinor(minor: number): string {
  return minor < FIRST_MINOR_OF_5 ? `4.${minor}` : `5.${minor - FIRST_MINOR_OF_5}`;
}

/** The minor version of OpenShift that ships this kubelet. */
export function minorOfKubelet(version: string): number | null {
  const kubernetes = Number(/^v1\.(\d+)/.exec(version)?.[1]);
  // 4.3 skipped Kubernetes 1.15.
  return kubernetes >= 13 ? kubernetes - (kubernetes < 16 ? 12 : 13) : null;
}

/** Orders two whole versions. A nightly or a candidate counts as its release. */
export function compareReleases(a: string, b: string): number {
  const patchOf = (version: string): number => Number(/^v?\d+\.\d+\.(\d+)/.exec(version)?.[1] ?? 0);
  return (minorOf(a) ?? 0) - (minorOf(b) ?? 0) || patchOf(a) - patchOf(b);
}

/** How many minor versions a kubelet may trail: back to the last EUS release, every second of 4 and every third of 5. */
export function supportedKubeletLag(minor: number): number {
  return minor < FIRST_MINOR_OF_5 ? 2 - (minor % 2) : 1 + ((minor - FIRST_MINOR_OF_5) % 3);
}

/** "4.20 nightly 08-19" for a build name, which is too long for a heading. */
export function shortVersion(version: string): string {
  return version.replace(/^(\d+\.\d+)\.0-0\.([a-z]+)\S*?-\d{4}-(\d\d-\d\d)-\d{6}\S*$/, '$1 $2 $3');
}
