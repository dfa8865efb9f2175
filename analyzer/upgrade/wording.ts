import { counted } from '../text/words.ts';

/** Finding no entry is no proof of safety, and less still if the data has never heard of the version. */
export function describeNoRisks(
  to: string,
  { coversTarget, entries }: { coversTarget: boolean; entries: number },
): string {
  return coversTarget
    ? `The loaded data lists risks for ${to}, but none from this version.`
    : `None of the ${counted(entries, 'entry', 'entries')} in the loaded data is about ${to}. Either it has no known risk, or the data is older than it.`;
}
