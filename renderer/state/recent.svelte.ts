import { untrack } from 'svelte';
import { caseHeading } from '#analyzer/casework/case-fields.ts';
import type { ListedCase } from '#electron/service/cases.ts';
import { api } from './api.svelte.ts';
import { load } from './loading.svelte.ts';
import { navigation, type CaseLocation } from './navigation.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import { revisions } from './revisions.svelte.ts';
import { routeOfView } from './routes.ts';

const CASES_KEPT = 10;

/** Where the user left a case, as far as that still exists. Null if nothing does. */
export async function lastLocationIn(caseId: number): Promise<CaseLocation | null> {
  const visit = preferences.current.recent.find((other) => other.caseId === caseId);
  if (!visit || !(await caseOf(visit))) return null;
  const panes = visit.views.slice(0, 2).flatMap((view) => routeOfView(view) ?? []);
  return { caseId, snapshotId: visit.snapshotId, panes: panes.length > 0 ? panes : [{ view: 'overview' }] };
}

export async function reopenLastCase(): Promise<void> {
  const { reopen, wasCaseOpen, recent } = preferences.current;
  if (reopen && wasCaseOpen && recent[0]) navigation.visit(await lastLocationIn(recent[0].caseId));
}

/** Notes where the window is, and keeps the native menus in step. For the root component. */
export function followVisits(): void {
  $effect(() => {
    const { location } = navigation;
    untrack(() => remember(location));
  });

  const isCaseOpen = $derived(navigation.location !== null);
  // As text, so that moving about in a snapshot reads nothing again.
  const snapshotIds = $derived(preferences.current.recent.map(({ snapshotId }) => snapshotId).join());
  const cases = load(() => {
    void [snapshotIds, isCaseOpen, revisions.library];
    return Promise.all(untrack(() => preferences.current.recent).map(caseOf));
  });
  $effect(() => {
    const recent = (cases.value ?? []).flatMap((record) =>
      record ? { caseId: record.id, name: caseHeading(record) } : [],
    );
    void window.desktop.setMenuState({ recent, isCaseOpen });
  });
}

function remember(location: CaseLocation | null): void {
  if (!location) return preferences.change({ wasCaseOpen: false });
  const { caseId, snapshotId, panes } = location;
  const others = preferences.current.recent.filter((visit) => visit.caseId !== caseId);
  const recent = [{ caseId, snapshotId, views: panes.map(({ view }) => view) }, ...others].slice(0, CASES_KEPT);
  preferences.change({ wasCaseOpen: true, recent });
}

/** The snapshot is checked too, because a deleted case's number may since have gone to another. */
async function caseOf({ caseId, snapshotId }: { caseId: number; snapshotId: string }): Promise<ListedCase | null> {
  const record = await api.getCase(caseId).catch(() => null);
  return record?.snapshots.some(({ id }) => id === snapshotId) ? record : null;
}
