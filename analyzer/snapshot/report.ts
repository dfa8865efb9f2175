import type { Analysis } from './analysis.ts';
import type { Layout } from './layout.ts';
import type { Problem } from './reader.ts';

/** A snapshot as the window, the CLI and the exports present it. */
export interface SnapshotReport extends Analysis {
  id: string;
  caseId: number;
  caseName: string;
  number: number;
  label: string;
  layout: Layout;
  fileCount: number;
  problems: Problem[];
}
