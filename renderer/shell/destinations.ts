import type { ImportTarget } from '#electron/service/imports/api.ts';

export interface Destination {
  title: string;
  detail: string;
  target: ImportTarget;
}

/** The open case and snapshot. */
export interface OpenCase {
  caseName: string;
  snapshotId: string;
}

/** Where new data can go. A new case comes first, so that customers are never mixed by accident. */
export function destinationsFrom(open?: OpenCase): Destination[] {
  const newCase = { title: 'A new case', detail: 'Another problem, or another customer', target: {} };
  if (!open) return [newCase];
  return [
    newCase,
    {
      title: 'A new snapshot',
      detail: `The cluster of “${open.caseName}” at another time`,
      target: { caseName: open.caseName },
    },
    {
      title: 'Evidence for this snapshot',
      detail: 'Something that it lacks, such as a journal',
      target: { snapshotId: open.snapshotId },
    },
  ];
}
