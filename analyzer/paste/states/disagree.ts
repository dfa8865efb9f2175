import { minorOf, supportedKubeletLag } from '../../objects/version.ts';
import { hasYear } from '../../text/log-time.ts';
import { DAY, HOUR } from '../../text/time.ts';
import type { Profile } from './profile.ts';

/** Nodes may be this many minor versions behind the control plane, or more where the release allows it. */
const KUBELET_SKEW = 2;

export function overlap<T>(a: Set<T>, b: Set<T>): boolean {
  const [small, large] = a.size < b.size ? [a, b] : [b, a];
  for (const value of small) if (large.has(value)) return true;
  return false;
}

const disjoint = <T>(a: Set<T>, b: Set<T>): boolean => a.size > 0 && b.size > 0 && !overlap(a, b);

export function areOtherClusters(a: Profile, b: Profile): boolean {
  return (
    disjoint(a.clusterIds, b.clusterIds) ||
    disjoint(a.domains, b.domains) ||
    (a.hasAllNodes && b.hasAllNodes && disjoint(a.masters, b.masters)) ||
    (a.installedAt !== null && b.installedAt !== null && Math.abs(a.installedAt - b.installedAt) > 6 * HOUR)
  );
}

/** True if the two cannot be one cluster on one day. */
export function areFarApart(earlier: Profile, later: Profile): boolean {
  return (
    areOtherClusters(earlier, later) ||
    ((earlier.hasAllReleases || later.hasAllReleases) && disjoint(earlier.releases, later.releases)) ||
    [...later.ages].some(([key, age]) => Math.abs(age - (earlier.ages.get(key) ?? age)) > DAY)
  );
}

/** True if the two cannot be one cluster at one time, even if they stand in one terminal session. */
export function contradict(earlier: Profile, later: Profile): boolean {
  return (
    areFarApart(earlier, later) ||
    [...later.standings].some(([key, standing]) => differ(earlier.standings.get(key), standing))
  );
}

/** Whether two views of an object disagree on a fact that both state. */
export function differ(before: Map<string, string> | undefined, after: Map<string, string>): boolean {
  return before !== undefined && [...after].some(([fact, value]) => (before.get(fact) ?? value) !== value);
}

/** True if the two are unlikely to be one cluster at one time. One session may well show an old log or a lagging operator. */
export function diverge(earlier: Profile, later: Profile): boolean {
  return (
    disjoint(earlier.releases, later.releases) ||
    ((earlier.hasAllNodes || later.hasAllNodes) && disjoint(earlier.nodes, later.nodes)) ||
    (disjoint(earlier.masters, later.masters) && earlier.masters.size + later.masters.size > 3) ||
    kubeletsMismatch(earlier, later) ||
    kubeletsMismatch(later, earlier) ||
    timesDiverge(earlier, later)
  );
}

function kubeletsMismatch({ nodeMinors }: Profile, { releases }: Profile): boolean {
  if (nodeMinors.size === 0 || releases.size > 100) return false;
  const minors = [...releases].flatMap((release) => minorOf(release) ?? []);
  const fits = (minor: number): boolean =>
    [...nodeMinors].some(
      (node) => node <= minor + 1 && node >= minor - Math.max(KUBELET_SKEW, supportedKubeletLag(minor)),
    );
  return minors.length > 0 && !minors.some(fits);
}

function timesDiverge(a: Profile, b: Profile): boolean {
  if (a.firstSeen !== null && a.lastSeen !== null && b.firstSeen !== null && b.lastSeen !== null) {
    return Math.max(after(b.firstSeen, a.lastSeen), after(a.firstSeen, b.lastSeen)) > DAY;
  }
  const [whenA, whenB] = [a.lastSeen ?? a.postedAt, b.lastSeen ?? b.postedAt];
  if (whenA !== null && whenB !== null) return Math.abs(after(whenB, whenA)) > 7 * DAY;
  const changedLater = (changedAt: number | null, when: number | null): boolean =>
    changedAt !== null && when !== null && after(changedAt, when) > 7 * DAY;
  return changedLater(b.changedAt, whenA) || changedLater(a.changedAt, whenB);
}

/** How long `time` is after `other`. If either lacks its year, the nearest year is assumed. */
export function after(time: number, other: number): number {
  if (hasYear(time) && hasYear(other)) return time - other;
  const [dated, undated, sign] = hasYear(time) ? [time, other, -1] : [other, time, 1];
  const year = new Date(dated).getUTCFullYear();
  const distances = [year - 1, year, year + 1].map((candidate) => new Date(undated).setUTCFullYear(candidate) - dated);
  return sign * distances.reduce((best, distance) => (Math.abs(distance) < Math.abs(best) ? distance : best));
}
