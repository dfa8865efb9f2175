import type { SignaturesRoute } from '../signatures/route.ts';
import type { Route } from './routes.ts';

export interface CaseLocation {
  caseId: number;
  snapshotId: string;
  /** One, or two side by side. */
  panes: Route[];
}

/** Null is the case list. Signatures belong to no case, and so open without one too. */
type Place = CaseLocation | SignaturesRoute | null;

const caseAt = (place: Place): CaseLocation | null => (place && 'caseId' in place ? place : null);

/** Where the window is and has been. */
class Navigation {
  private history = $state.raw<Place[]>([null]);
  private position = $state(0);
  private lastUsedPane = $state(0);

  readonly place = $derived(this.history[this.position] ?? null);
  readonly location = $derived(caseAt(this.place));
  /** The pane that the sidebar acts on. */
  readonly activePane = $derived(Math.min(this.lastUsedPane, (this.location?.panes.length ?? 1) - 1));
  readonly canGoBack = $derived(this.position > 0);
  readonly canGoForward = $derived(this.position < this.history.length - 1);

  step(by: -1 | 1): void {
    if (by < 0 ? this.canGoBack : this.canGoForward) this.position += by;
  }

  visit(place: Place): void {
    if (JSON.stringify(place) === JSON.stringify(this.place)) return;
    this.history = [...this.history.slice(0, this.position + 1), place];
    this.position = this.history.length - 1;
  }

  openSnapshot(caseId: number, snapshotId: string, panes: Route[] = [{ view: 'overview' }]): void {
    this.visit({ caseId, snapshotId, panes });
  }

  /** Shows a route in a pane, and splits the window if that pane is not there yet. */
  show(route: Route, pane = this.activePane): void {
    if (!this.location) return route.view === 'signatures' ? this.visit(route) : undefined;
    const panes = [...this.location.panes];
    panes[pane] = route;
    this.visit({ ...this.location, panes });
  }

  showBeside(route: Route, pane = this.activePane): void {
    this.show(route, 1 - pane);
  }

  keepOnly(pane: number): void {
    if (this.location) this.visit({ ...this.location, panes: this.location.panes.slice(pane, pane + 1) });
    this.lastUsedPane = 0;
  }

  toggleSplit(): void {
    const panes = this.location?.panes ?? [];
    if (panes.length > 1) this.keepOnly(this.activePane);
    else this.showBeside({ view: panes[0]?.view === 'nodes' ? 'operators' : 'nodes' });
  }

  activate(pane: number): void {
    this.lastUsedPane = pane;
  }

  /** Called from the case list, so that going back cannot lead into a deleted case. */
  forgetCase(caseId: number): void {
    const kept = this.history.slice(0, this.position).filter((place) => place && caseAt(place)?.caseId !== caseId);
    this.history = [...kept, null];
    this.position = kept.length;
  }
}

export const navigation = new Navigation();
