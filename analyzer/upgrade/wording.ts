import { minorOf, nameOfMinor } from '../objects/version.ts';
import { counted } from '../text/words.ts';

export const BLOCKERS_TITLE = 'Blocks the next minor or major version';

/** The risk data knows whole versions only, so any other text would seem free of risks. */
export function whyNoTarget(to: string): string | null {
  return /^\d+\.\d+\.\d/.test(to) ? null : 'Give a whole version, such as 4.18.3.';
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
