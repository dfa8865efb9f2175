import { isKind, KINDS, type ObjectRef } from '../../analyzer/cluster/objects.ts';
import type { Evidence } from '../../analyzer/diagnosis/finding.ts';
import type { SnapshotReport } from '../../analyzer/snapshot/report.ts';
import { CONFIG_VIEWS, type ConfigRoute } from '../configs/route.ts';

/** What one pane shows. `open` is the row that is open beside a table. */
export type Route =
  | { view: 'overview' }
  | { view: 'findings'; open?: string }
  | { view: 'operators'; open?: string }
  | { view: 'nodes'; open?: string }
  | ConfigRoute
  | { view: 'object'; ref: ObjectRef }
  | { view: 'object-diff'; a: ObjectRef; b: ObjectRef }
  | { view: 'source'; source: string; evidence?: Evidence }
  | { view: 'paste'; source?: string; at?: number }
  | { view: 'upgrade' }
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
    { title: 'Upgrade', route: { view: 'upgrade' } },
  ],
  [
    { title: 'Operators', route: { view: 'operators' } },
    { title: 'Nodes', route: { view: 'nodes' } },
    { title: 'Machine configs', route: { view: 'config-diff' }, includes: CONFIG_VIEWS },
  ],
  [
    { title: 'Pasted text', route: { view: 'paste' }, appliesTo: ({ pastes }) => pastes.length > 0 },
    { title: 'Contents', route: { view: 'contents' } },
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

export function titleOf(route: Route): string {
  if (route.view === 'source') return route.evidence ? 'Evidence' : 'File';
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
