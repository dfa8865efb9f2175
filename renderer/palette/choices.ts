import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { refKey } from '#analyzer/manifests/refs.ts';
import { best, scoreOf, wordsOf } from '#analyzer/search/rank.ts';
import { counted } from '#analyzer/text/words.ts';
import type { ListedCase } from '#electron/service/cases.ts';
import type { MenuAction } from '#electron/service/desktop.ts';
import type { Place } from '#electron/service/palette/api.ts';
import { CONFIG_TOOLS } from '../configs/route.ts';
import { HEALTH_PAGES } from '../health/route.ts';
import { runCommand } from '../shell/commands.svelte.ts';
import { api } from '../state/api.svelte.ts';
import { navigation } from '../state/navigation.svelte.ts';
import { routeTo, SECTIONS, tabsOf, type Route } from '../state/routes.ts';
import { palette } from './palette.svelte.ts';
import { keyText } from './shortcuts.ts';

export interface Choice {
  key: string;
  /** What it is: "View", "Finding", or an object's kind. */
  kind: string;
  title: string;
  detail: string;
  target: Route | (() => void);
  /** Other words by which it is found. */
  also?: string;
}

const MOST_LISTED = 40;
/** What the window itself offers is few and often wanted, so it comes before objects that match as well. */
const OWN_BONUS = 2;

const COMMANDS: { name: MenuAction; title: string; keys: string; needsCase?: true }[] = [
  { name: 'import-files', title: 'Import an archive, files or a case file', keys: 'Ctrl+O' },
  { name: 'import-folder', title: 'Import a folder', keys: 'Ctrl+Shift+O' },
  { name: 'export', title: 'Export the summary', keys: 'Ctrl+E', needsCase: true },
  { name: 'side-by-side', title: 'Side by side', keys: 'Ctrl+\\', needsCase: true },
  { name: 'cases', title: 'All cases', keys: 'Ctrl+Shift+H', needsCase: true },
  { name: 'signatures', title: 'Signatures', keys: '' },
  { name: 'settings', title: 'Settings', keys: 'Ctrl+,' },
  { name: 'repair', title: 'Repair the library', keys: '' },
];

function choice(kind: string, title: string, detail: string, target: Choice['target'], key = title + detail): Choice {
  return { key: `${kind}/${key}`, kind, title, detail, target };
}

/** All that needs no look-up, in the order in which an empty palette lists it. */
export function ownChoices(report: SnapshotReport | null, cases: ListedCase[]): Choice[] {
  const commands = [
    ...COMMANDS.filter(({ needsCase }) => report || !needsCase).map(({ name, title, keys }) =>
      choice('Command', title, keyText(keys), () => runCommand({ name })),
    ),
    choice('Command', 'Keyboard shortcuts', '?', () => palette.open('shortcuts')),
  ];
  const snapshots = (cases.find(({ id }) => id === report?.caseId)?.snapshots ?? [])
    .filter(({ id }) => id !== report?.id)
    .map(({ id, caseId, number, label }) =>
      choice('Snapshot', `Snapshot ${number}`, label, () => navigation.openSnapshot(caseId, id)),
    );
  const otherCases = cases.flatMap(({ id, name, number, title, customer, latest }) => {
    const detail = [number, title, customer].filter((part) => part && part !== name).join(' · ');
    return latest && id !== report?.caseId
      ? choice('Case', name, detail, () => navigation.openSnapshot(id, latest.id))
      : [];
  });
  if (!report) return [...otherCases, ...commands];
  const findings = report.findings.map(({ id, title, severity, signature }) => ({
    ...choice('Finding', title, severity, { view: 'findings', open: id }, id),
    also: signature,
  }));
  const views = [
    ...SECTIONS.flatMap((section) => [
      ...(section.route.view === 'signatures' ? [] : [choice('View', section.title, '', section.route)]),
      ...tabsOf(section, report).flatMap(({ title, route }) =>
        title === section.title ? [] : choice('View', title, section.title, route),
      ),
    ]),
    ...HEALTH_PAGES.map(({ id, title, about }) => choice('View', title, about, { view: 'health', page: id })),
    ...(['config-three', 'config-try', 'config-files'] as const).map((view) =>
      choice('View', CONFIG_TOOLS[view], 'Machine configs', { view }),
    ),
  ];
  return [...views, ...findings, ...commands, ...snapshots, ...otherCases];
}

export async function findChoices(typed: string, own: Choice[], snapshotId: string | undefined): Promise<Choice[]> {
  const [pattern, words] = [typed.trim(), wordsOf(typed)];
  if (words.length === 0) return own.slice(0, 2 * MOST_LISTED);
  const offered = best(own, MOST_LISTED, ({ title, detail, kind, also = '' }) => {
    const place = `${detail} ${also}`.toLowerCase();
    const score = scoreOf(words, { name: title.toLowerCase(), place, kinds: [kind.toLowerCase()] });
    return score && score + (kind === 'Case' && snapshotId ? 0 : OWN_BONUS);
  });
  if (!snapshotId) return offered.map(({ item }) => item);
  const places = (await api.findPlaces(snapshotId, typed)).map(({ place, score }) => ({
    item: choiceOf(place),
    score,
  }));
  const found = [...offered, ...places].sort((a, b) => b.score - a.score).slice(0, MOST_LISTED);
  const search = choice('Search', `Search every file for “${pattern}”`, '', { view: 'search', pattern });
  return [...found.map(({ item }) => item), search];
}

function choiceOf(place: Place): Choice {
  if (place.type === 'object') {
    const { ref } = place;
    return choice(ref.kind, ref.name, ref.namespace || ref.group, routeTo(ref), refKey(ref));
  }
  if (place.type === 'kind') {
    const { kind, count } = place;
    const detail = [counted(count, 'object'), kind.group].filter(Boolean).join(' · ');
    return choice('List', kind.kind, detail, { view: 'resources', kind });
  }
  const { source, name, isLog, isText, line } = place;
  const route: Route = isText ? { view: isLog ? 'logs' : 'source', source, line } : { view: 'files', path: source };
  return choice(
    isLog ? 'Log' : 'File',
    line ? `${name}:${line}` : name,
    source.slice(0, source.lastIndexOf('/') + 1),
    route,
    source,
  );
}
