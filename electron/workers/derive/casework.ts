import type { Step } from '#analyzer/casework/conclusion.ts';
import { gatedSteps } from '#analyzer/casework/fix.ts';
import { readContext } from '#analyzer/diagnosis/context.ts';
import type { Remedy } from '#analyzer/diagnosis/finding.ts';
import type { SnapshotData } from '../snapshot-data.ts';

export const caseworkDerivations = {
  gatedSteps(data: SnapshotData, steps: Step[]): Remedy[] {
    return gatedSteps(steps, readContext(data.cache.document('analysis').cluster, data));
  },
};
