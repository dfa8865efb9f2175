import type { Evidence } from '#analyzer/diagnosis/finding.ts';

export interface SourceRoute {
  view: 'source';
  source: string;
  evidence?: Evidence;
  /** Where to open it if there is no evidence, counted from 1. */
  line?: number;
}
