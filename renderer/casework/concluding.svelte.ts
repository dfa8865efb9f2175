import type { PinTarget } from '#analyzer/casework/casework.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import type { OpenCasework } from './casework.svelte.ts';

export interface CauseRequest {
  casework: OpenCasework;
  report: SnapshotReport;
  /** What the user calls the cause. None, to edit the conclusion or to begin one from nothing. */
  targets: Promise<PinTarget[]>;
}

/** Like that of a pin, the dialog stands apart from its button. */
class Concluding {
  request = $state.raw<CauseRequest | null>(null);
}

export const concluding = new Concluding();
