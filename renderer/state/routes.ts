import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { isKind, KINDS, type ObjectRef } from '#analyzer/manifests/refs.ts';
import type { AuditRoute } from '../audit/route.ts';
import type { NotesRoute } from '../casework/route.ts';
import type { CompareRoute } from '../compare/route.ts';
import type { ConfigRoute } from '../configs/route.ts';
import type { FilesRoute } from '../files/route.ts';
import type { HealthRoute } from '../health/route.ts';
import type { LogsRoute, MomentRoute, PatternsRoute } from '../logs/route.ts';
import type { ResourcesRoute } from '../resources/route.ts';
import type { SearchRoute } from '../search/route.ts';
import type { SignaturesRoute } from '../signatures/route.ts';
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
  | SignaturesRoute
  | { view: 'contents' }
  | { view: 'summary' };

interface Place {
  title: string;
  route: Route;
  /** Other views that count as this one. */
  includes?: Route['view'][];
}

interface Tab extends Place {
  appliesTo?: (report: SnapshotReport) => boolean;
}

export interface Section extends Place {
  tabs?: Tab[];
}

/** The sidebar, group by group. */
export const SIDEBAR: Section[][] = [
  [
    { title: 'Overview', route: { view: 'overview' }, includes: ['findings'] },
    { title: 'Timeline', route: { view: 'timeline' } },
  ],
  [
    { title: 'Cluster', route: { view: 'health' } },
    { title: 'Operators', route: { view: 'operators' } },
    { title: 'Nodes', route: { view: 'nodes' } },
    {
      title: 'Machine configs',
      route: { view: 'config-diff' },
      tabs: [
        { title: 'Diff', route: { view: 'config-diff' }, includes: ['config-three', 'config-try'] },
        { title: 'Pools', route: { view: 'pools' } },
        { title: 'MachineConfigs', route: { view: 'configs' }, includes: ['config-files'] },
      ],
    },
    { title: 'Upgrade', route: { view: 'upgrade' } },
    { title: 'Resources', route: { view: 'resources' } },
  ],
  [
    {
      title: 'Logs',
      route: { view: 'logs' },
      tabs: [
        { title: 'Logs', route: { view: 'logs' } },
        { title: 'Patterns', route: { view: 'patterns' } },
        { title: 'Audit', route: { view: 'audit' } },
      ],
    },
    { title: 'Search', route: { view: 'search' } },
    {
      title: 'Files',
      route: { view: 'files' },
      tabs: [
        { title: 'Files', route: { view: 'files' } },
        { title: 'Pasted text', route: { view: 'paste' }, appliesTo: ({ pastes }) => pastes.length > 0 },
        { title: 'Contents', route: { view: 'contents' } },
      ],
    },
  ],
  [
    { title: 'Case notes', route: { view: 'notes' } },
    { title: 'Summary', route: { view: 'summary' } },
  ],
];

/** With those that the top bar and the menu lead to. */
export const SECTIONS: Section[] = [
  ...SIDEBAR.flat(),
  { title: 'Compare', route: { view: 'compare' } },
  { title: 'Signatures', route: { view: 'signatures' } },
];

const covers = ({ route, includes = [] }: Place, view: string | undefined): boolean =>
  [route.view, ...includes].some((own) => own === view);

export function sectionOf({ view }: { view: string | undefined }): Section | undefined {
  return SECTIONS.find((section) => [section, ...(section.tabs ?? [])].some((place) => covers(place, view)));
}

export function tabsOf(section: Section | undefined, report: SnapshotReport): Place[] {
  return section?.tabs?.filter(({ appliesTo }) => appliesTo?.(report) ?? true) ?? [];
}

/** The tab or section that a view belongs to, with nothing open in it. Its name may have been stored by an older release. */
export function routeOfView(view: string | undefined): Route | null {
  const section = sectionOf({ view });
  return (section?.tabs?.find((tab) => covers(tab, view)) ?? section)?.route ?? null;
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
