import { listAt, textAt } from '../manifests/json.ts';
import { parseTime } from '../text/time.ts';
import { readConditions, type Condition } from './conditions.ts';
import type { KubeObject, Located } from './objects.ts';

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

/** The N of 4.N. */
export function minorOf(version: string): number | null {
  const minor = /^v?4\.(\d+)/.exec(version)?.[1];
  return minor === undefined ? null : Number(minor);
}

/** "4.20 nightly 08-19" for a build name, which is too long for a heading. */
export function shortVersion(version: string): string {
  return version.replace(/^(\d+\.\d+)\.0-0\.([a-z]+)\S*?-\d{4}-(\d\d-\d\d)-\d{6}\S*$/, '$1 $2 $3');
}
