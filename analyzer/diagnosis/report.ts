import type { Description } from '../snapshot/description.ts';
import type { Problem } from '../snapshot/reader.ts';
import type { Analysis } from './analysis.ts';

/** A snapshot as the window, the CLI and the exports present it. */
export interface SnapshotReport extends Analysis, Description {
  id: string;
  caseId: number;
  caseName: string;
  number: number;
  label: string;
  problems: Problem[];
  /** Stands for the signatures that it was diagnosed with. */
  signatureDigest: string;
  /** The numbers of the other snapshots that the same import made. */
  importedWith: number[];
  /** The case's snapshots that come from another cluster than this one. */
  otherClusters: { number: number; reason: string }[];
}

export function describeOtherClusters({ number, otherClusters }: SnapshotReport): string | null {
  const [first, ...more] = otherClusters;
  if (!first) return null;
  const others =
    more.length > 0 ? ` The same goes for ${more.map((other) => `snapshot ${other.number}`).join(', ')}.` : '';
  return `Snapshots ${number} and ${first.number} of this case come from different clusters: ${first.reason}.${others}`;
}
