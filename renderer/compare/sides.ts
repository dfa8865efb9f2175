import type { Pair } from '#analyzer/compare/side.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
import type { ConfigPair } from '#analyzer/objects/configs.ts';
import type { ListedCase } from '#electron/service/cases.ts';
import { showTime } from '../state/clock.svelte.ts';
import type { PaneControl } from '../state/context.ts';
import { navigation } from '../state/navigation.svelte.ts';
import type { Route } from '../state/routes.ts';

export interface Side {
  id: string;
  caseId: number;
  caseName: string;
  number: number;
  collectedAt: number | null;
  /** "snapshot 2", with its case if that is not the open one. */
  name: string;
  /** With its time and label, to choose by. */
  description: string;
  isOpen: boolean;
}

/** Every snapshot of the library, those of the open case first. */
export function sidesIn(cases: ListedCase[], report: SnapshotReport): Side[] {
  return cases
    .toSorted((a, b) => Number(b.id === report.caseId) - Number(a.id === report.caseId))
    .flatMap(({ id: caseId, name: caseName, snapshots }) =>
      snapshots.map(({ id, number, label, headline }) => {
        const collectedAt = headline?.collectedAt ?? null;
        const name = caseId === report.caseId ? `Snapshot ${number}` : `${caseName}, snapshot ${number}`;
        const description = [name, collectedAt && showTime(collectedAt), label].filter(Boolean).join(' · ');
        return { id, caseId, caseName, number, collectedAt, name, description, isOpen: id === report.id };
      }),
    );
}

/** The snapshot before the open one in its case, or else the one after it. */
export function likeliestOther(sides: Side[], { caseId, number }: SnapshotReport): Side | undefined {
  const ofCase = sides.filter((side) => side.caseId === caseId);
  return ofCase.findLast((side) => side.number < number) ?? ofCase.find((side) => side.number > number);
}

/** Another case's snapshot is the yardstick, and comes first. Within a case the earlier one does. */
export function orderedSides(own: Side, other: Side, ownIs?: keyof Pair<Side>): Pair<Side> {
  const lead = own.collectedAt && other.collectedAt ? other.collectedAt - own.collectedAt : 0;
  const isEarlier = own.caseId === other.caseId && (lead || other.number - own.number) > 0;
  return (ownIs ? ownIs === 'before' : isEarlier) ? { before: own, after: other } : { before: other, after: own };
}

export function otherId({ before, after }: Pair<Side>): string {
  return (before.isOpen ? after : before).id;
}

export function idsOf({ before, after }: Pair<Side>): Pair<string> {
  return { before: before.id, after: after.id };
}

/** Follows a link into either snapshot. Back returns to the comparison. */
export function followInto(side: Side, route: Route, pane: PaneControl, event: MouseEvent): void {
  if (side.isOpen) pane.follow(route, event);
  else navigation.openSnapshot(side.caseId, side.id, [route]);
}

/** The decoded diff of a config of the first snapshot and one of the second. */
export function configDiffRoute({ before, after }: Pair<Side>, { from, to }: ConfigPair): Route {
  const address = (side: Side, name: string): ConfigAddress =>
    side.isOpen ? name : { in: 'snapshot', snapshotId: side.id, name, label: side.name };
  return { view: 'config-diff', pair: { from: address(before, from), to: address(after, to) } };
}
