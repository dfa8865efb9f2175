import { isExhaustive } from '#analyzer/compare/side.ts';
import { readCheckup, type Checkup } from '#analyzer/diagnosis/checkup.ts';
import { readCapacity, type Capacity } from '#analyzer/profile/capacity.ts';
import { readProfile, type Profile } from '#analyzer/profile/profile.ts';
import type { Detail } from '#analyzer/upgrade/checks/check.ts';
import { readReadiness, refusingBudgets } from '#analyzer/upgrade/readiness.ts';
import type { KnownRisks } from '#analyzer/upgrade/risks.ts';
import type { Readiness } from '#analyzer/upgrade/verdict.ts';
import type { SnapshotData } from '../snapshot-data.ts';

export const profileDerivations = {
  profile: (data: SnapshotData): Profile => readProfile(data.graph, isExhaustive(data.cache.document('description'))),
  checkup: (data: SnapshotData): Checkup => readCheckup(data.graph, data.cache.document('analysis')),
  capacity: (data: SnapshotData, node: string | null): Capacity => readCapacity(data.graph, node),
  refusingBudgets: (data: SnapshotData): Detail[] => refusingBudgets(data.graph),
  readiness: (data: SnapshotData, to: string | null, known: KnownRisks | null): Readiness =>
    readReadiness(data.graph, to, known),
};
