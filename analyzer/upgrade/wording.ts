import { minorOf, nameOfMinor, shortVersion } from '../objects/version.ts';
import { counted } from '../text/words.ts';
import type { PoolProgress } from './pool-progress.ts';
import type { UpgradeStatus } from './status.ts';

export const BLOCKERS_TITLE = 'Blocks the next minor or major version';
export const BUDGETS_TITLE = 'PDBs that hold up a drain';

/** An upgrade is over only when every pool is, so one that lags comes before a control plane that has finished. */
export function headlineOf({ progress, history: [latest], pools, from }: UpgradeStatus): string {
  if (progress) return `Upgrading from ${shortVersion(progress.from)} to ${shortVersion(progress.to)}`;
  if (!latest) return from ? `The control plane is at ${shortVersion(from)}` : 'The version is not in this snapshot';
  const version = shortVersion(latest.version);
  if (!latest.completed) return `The control plane is installing ${version}`;
  const order = ['Degraded', 'Progressing', 'Excluded', 'Pending'];
  const [worst] = order.flatMap((word) => pools.filter(({ assessment }) => assessment === word));
  if (!worst) return `The control plane is at ${version}`;
  const state = worst.assessment === 'Excluded' ? 'paused' : worst.assessment;
  return `Pool ${worst.name} is ${state}: ${worst.updated} of ${counted(worst.total, 'node')} updated`;
}

export function describePoolProgress({ updated, total, draining, degraded }: PoolProgress): string {
  const others = [draining > 0 && `${draining} draining`, degraded > 0 && `${degraded} Degraded`];
  return [`${updated} of ${counted(total, 'node')} updated`, ...others].filter(Boolean).join(', ');
}

export function isWholeVersion(version: string): boolean {
  return /^\d+\.\d+\.\d/.test(version);
}

/** The risk data knows whole versions only, so any other text would seem free of risks. */
export function whyNoTarget(to: string): string | null {
  return isWholeVersion(to) ? null : 'Give a whole version, such as 4.18.3.';
}

export function whyNotCheckable(to: string): string | null {
  return /^[45]\.\d+(?:\.\d+(?:-[\w.-]+)?)?$/.test(to) ? null : 'Give a version of OpenShift, such as 4.18 or 4.18.3.';
}

/** Risks belong to single steps, and an update takes one minor version at a time, even between EUS versions. */
export function describeSkippedVersions(from: string, to: string): string | null {
  const [start, end] = [minorOf(from), minorOf(to)];
  if (start === null || end === null || end - start < 2) return null;
  return `No update goes straight from ${from} to ${to}. Look up each step, beginning with a version of ${nameOfMinor(start + 1)}.`;
}

/** Finding no entry is no proof of safety, and less still if the data has never heard of the version. */
export function describeNoRisks(
  to: string,
  { coversTarget, entries }: { coversTarget: boolean; entries: number },
): string {
  return coversTarget
    ? `The loaded data lists risks for ${to}, but none from this version.`
    : `None of the ${counted(entries, 'entry', 'entries')} in the loaded data is about ${to}. Either it has no known risk, or the data is older than it.`;
}
