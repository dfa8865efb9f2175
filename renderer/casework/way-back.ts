import type { PinTarget } from '#analyzer/casework/casework.ts';
import { wantsBeside, type PaneControl } from '../state/context.ts';
import { navigation } from '../state/navigation.svelte.ts';
import { routeOfView, routeTo, type Route } from '../state/routes.ts';

/** Where a pin was made. Null for a diff with a file on the user's disk, or with a snapshot that is gone. */
export function routeOfPin(target: PinTarget, snapshotIds: string[]): Route | null {
  switch (target.kind) {
    case 'finding':
      return { view: 'findings', open: target.findingId };
    case 'lines':
      return { view: 'source', source: target.source, line: target.firstLine };
    case 'object':
      return routeTo(target.ref);
    case 'answer':
      if (target.view === 'audit') return { view: 'audit', filter: target.filter };
      if (target.view === 'profile' || target.view === 'capacity') return { view: 'health', page: target.view };
      if (target.view?.startsWith('readiness'))
        return { view: 'upgrade', page: 'readiness', to: target.view.split(' ')[1] };
      return target.object ? routeTo(target.object) : routeOfView(target.view);
    case 'diff': {
      const { configs, objects, otherSnapshotId: other } = target;
      if (other !== undefined) return snapshotIds.includes(other) ? { view: 'compare', other } : null;
      if (configs) return { view: 'config-diff', pair: { from: configs.from, to: configs.to }, entry: configs.entry };
      return objects ? { view: 'object-diff', ...objects } : null;
    }
  }
}

/** Follows a link into any snapshot of the open case. */
export function followInto(snapshotId: string, route: Route, pane: PaneControl, event: MouseEvent): void {
  const { location } = navigation;
  if (!location || location.snapshotId === snapshotId) pane.follow(route, event);
  else navigation.openSnapshot(location.caseId, snapshotId, wantsBeside(event) ? [{ view: 'notes' }, route] : [route]);
}
