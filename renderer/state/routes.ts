import type { SnapshotReport } from '../../analyzer/diagnosis/report.ts';
import { isKind, KINDS, type ObjectRef } from '../../analyzer/manifests/refs.ts';
import type { AuditRoute } from '../audit/route.ts';
import type { NotesRoute } from '../casework/route.ts';
import type { CompareRoute } from '../compare/route.ts';
import { CONFIG_VIEWS, type ConfigRoute } from '../configs/route.ts';
import type { FilesRoute } from '../files/route.ts';
import type { HealthRoute } from '../health/route.ts';
import type { LogsRoute, MomentRoute, PatternsRoute } from '../logs/route.ts';
import type { ResourcesRoute } from '../resources/route.ts';
import type { SearchRoute } from '../search/route.ts';
import type { SourceRoute } from '../source/route.ts';
import type { TimelineRoute } from '../timeline/route.ts';
import type { UpgradeRoute } from '../upgrade/route.ts';

/** What one pane shows. `open` is the row that is open beside a table. */
export type Route =
  | { view: 'overview' }
  | { view: 'findings'; open?: string }
  | { view: 'operators'; open?: string }
  | { view: 'nodes'; open?: string }
  | ConfigRoute
  | { view: 'object'; ref: ObjectRef }
  | { view: 'object-diff'; a: ObjectRef; b: ObjectRef }
  | SourceRoute
  | ResourcesRoute
  | FilesRoute
  | LogsRoute
  | MomentRoute
  | PatternsRoute
  | AuditRoute
  | SearchRoute
  | HealthRoute
  | TimelineRoute
  | CompareRoute
  | NotesRoute
  | { view: 'paste'; source?: string; at?: number }
  | UpgradeRoute
  | { view: 'signatures'; open?: string; draft?: string }
  | { view: 'contents' }
  | { view: 'summary' };

export interface Section {
  title: string;
  route: Route;
  /** Other views that count as this section. */
  includes?: Route['view'][];
  appliesTo?: (report: SnapshotReport) => boolean;
}

/** The sidebar, group by group. */
const SECTIONS: Section[][] = [
  [
    { title: 'Overview', route: { view: 'overview' } },
    { title: 'Findings', route: { view: 'findings' } },
    { title: 'Timeline', route: { view: 'timeline' } },
    { title: 'Upgrade', route: { view: 'upgrade' } },
  ],
  [
    { title: 'Operators', route: { view: 'operators' } },
    { title: 'Nodes', route: { view: 'nodes' } },
    { title: 'Machine configs', route: { view: 'config-diff' }, includes: CONFIG_VIEWS },
    { title: 'Resources', route: { view: 'resources' } },
    { title: 'Cluster', route: { view: 'health' } },
  ],
  [
    { title: 'Logs', route: { view: 'logs' }, includes: ['audit'] },
    { title: 'Patterns', route: { view: 'patterns' } },
    { title: 'Search', route: { view: 'search' } },
    { title: 'Files', route: { view: 'files' } },
    { title: 'Compare', route: { view: 'compare' } },
  ],
  [
    { title: 'Pasted text', route: { view: 'paste' }, appliesTo: ({ pastes }) => pastes.length > 0 },
    { title: 'Contents', route: { view: 'contents' } },
    { title: 'Case notes', route: { view: 'notes' } },
    { title: 'Summary', route: { view: 'summary' } },
  ],
  [{ title: 'Signatures', route: { view: 'signatures' } }],
];

export function sectionsOf(report: SnapshotReport): Section[][] {
  return SECTIONS.map((group) => group.filter(({ appliesTo }) => appliesTo?.(report) ?? true));
}

export function sectionOf({ view }: Route): Section | undefined {
  return SECTIONS.flat().find(({ route, includes }) => route.view === view || includes?.includes(view));
}

/** For a view's name as it was stored. */
export function routeOfView(view: string | undefined): Route | null {
  return SECTIONS.flat().find(({ route }) => route.view === view)?.route ?? null;
}

export function titleOf(route: Route): string {
  if (route.view === 'source') return route.evidence ? 'Evidence' : 'File';
  if (route.view === 'moment') return 'Same moment';
  if (route.view === 'object') return route.ref.kind;
  return sectionOf(route)?.title ?? 'Comparison';
}

/** An object opens in its table if it has one. */
export function routeTo(ref: ObjectRef): Route {
  const tables = [
    ['operators', KINDS.operator],
    ['nodes', KINDS.node],
    ['pools', KINDS.pool],
    ['configs', KINDS.config],
  ] as const;
  const view = tables.find(([, kind]) => isKind(kind, ref))?.[0];
  return view ? { view, open: ref.name } : { view: 'object', ref };
}
