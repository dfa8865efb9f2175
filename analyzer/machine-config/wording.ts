import { counted, listed, shortened } from '../text/words.ts';
import type { SavedTree } from './browse.ts';
import type { Action } from './cost.ts';
import type { ChangeGroup, ConfigDiff, CostedEntry } from './diff.ts';
import type { EntryKind, EntryLabel } from './entry.ts';
import type { Origin } from './origin.ts';
import type { Term } from './terms/term.ts';

export const GROUP_TITLES: Record<ChangeGroup, string> = {
  content: 'Content changes',
  os: 'Operating system',
  digests: 'Only image digests differ',
};

export const REENCODED_TITLE = 'Only written differently';

const FIELD_TITLES: Partial<Record<EntryKind, string>> = {
  osImage: 'OS image',
  extensionsImage: 'Extensions image',
  kernelArguments: 'Kernel arguments',
  kernelType: 'Kernel type',
  extensions: 'Extensions',
  fips: 'FIPS mode',
};

const ACTION_HEADLINES: Record<Action, string> = {
  none: 'No drain or reboot',
  reload: 'Reloads a service on each node',
  restart: 'Restarts a service on each node',
  drain: 'Drains each node, without a reboot',
  reboot: 'Drains and reboots each node',
  unreconcilable: 'Cannot be applied to a running node',
  unknown: 'The effect on nodes is not known',
};

export function titleOfEntry({ kind, name }: EntryLabel): string {
  return FIELD_TITLES[kind] ?? (kind === 'user' || kind === 'link' || kind === 'directory' ? `${kind} ${name}` : name);
}

/** What the change does to nodes, and why. */
export function describeDisruption(diff: ConfigDiff): { headline: string; reason: string } {
  const headline =
    diff.singleNode && diff.action === 'reboot' ? 'Reboots the node, without a drain' : ACTION_HEADLINES[diff.action];
  const decides = ({ action }: { action: Action }): boolean => action === diff.action;
  const grounds = diff.grounds.filter(decides).map(({ because }) => because);
  if (diff.action === 'unknown') {
    const open = [...diff.changes, ...diff.reencoded].find(decides);
    if (grounds.length > 0) return { headline, reason: `because ${grounds.join(', and ')}.` };
    if (open && diff.withheldKinds.length === 0)
      return { headline, reason: `for ${titleOfEntry(open)}. ${open.reason}` };
    return { headline, reason: 'because some contents are not available.' };
  }
  const [changes, reencoded] = [diff.changes.filter(decides), diff.reencoded.filter(decides)];
  const causes = [
    ...(changes.length > 0 ? [describeChanged(changes)] : reencoded.length > 0 ? [describeReencoded(reencoded)] : []),
    ...grounds,
  ];
  if (causes.length > 0)
    return { headline, reason: `${diff.action === 'none' ? 'although' : 'because'} ${causes.join(', and ')}.` };
  return diff.unavailable.length > 0 && diff.from !== diff.to
    ? { headline, reason: 'whether or not the contents that are not available differ.' }
    : { headline: 'No differences', reason: 'in anything that these configs put on a node.' };
}

function describeReencoded(entries: CostedEntry[]): string {
  const [only] = entries.length === 1 ? entries : [];
  const what = only
    ? `${titleOfEntry(only)} is written differently (${only.gist})`
    : `${entries.length} entries are written differently`;
  return `${what}, which the daemon takes for a change`;
}

function describeChanged(deciding: EntryLabel[]): string {
  const byKind = [...Map.groupBy(deciding, (change) => change.kind)].sort(
    ([a], [b]) => Number(b in FIELD_TITLES) - Number(a in FIELD_TITLES),
  );
  const subjects = byKind.map(([kind, changes]) => {
    const title = FIELD_TITLES[kind];
    if (title) return `the ${title.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase())}`;
    return kind === 'directory'
      ? counted(changes.length, kind, 'directories')
      : counted(changes.length, kind === 'ignition' ? 'Ignition section' : kind);
  });
  const singular = deciding.length === 1 && !subjects[0]?.endsWith('s');
  return `${listed(subjects)} ${singular ? 'changes' : 'change'}`;
}

/** What else a reader must know to trust the verdict. */
export function describeCaveats(diff: ConfigDiff): string[] {
  const { changes, undecodable, controllers } = diff;
  const isUpToPolicy =
    diff.action !== 'unreconcilable' &&
    !changes.some(({ group, action }) => group === 'os' && action === 'reboot') &&
    !diff.grounds.some(({ action }) => action === 'reboot');
  const differs = changes.length + diff.reencoded.length + diff.grounds.length > 0;
  const contents = changes.filter(({ group }) => group === 'content').length;
  return [
    changes.some(({ group }) => group === 'digests') &&
      contents > 0 &&
      `${counted(contents, 'change is', 'changes are')} more than a new image digest.`,
    describeWithheld(diff),
    undecodable.length > 0 && `${listed(undecodable.map(titleOfEntry))} cannot be decoded.`,
    diff.assumesDefaultPolicy &&
      isUpToPolicy &&
      changes.length + diff.reencoded.length > 0 &&
      'This assumes the default node disruption policy; the cluster’s own is not at hand.',
    diff.assumesNoLayering &&
      differs &&
      diff.action !== 'reboot' &&
      diff.action !== 'unreconcilable' &&
      'If the pool uses image layering, every change reboots; none of its nodes is at hand to tell.',
    diff.fragments && differs && 'That holds if the one replaced the other, and no later MachineConfig overrides it.',
    diff.fragments?.areNamesakes === false &&
      diff.action !== 'reboot' &&
      diff.action !== 'unreconcilable' &&
      'Another name or role merges a MachineConfig in another place, which can reboot a pool by itself. Preview it on the pools to see.',
    controllers?.sameRelease &&
      `Different builds of the controller rendered them within one release: ${controllers.from.slice(0, 10)} and ${controllers.to.slice(0, 10)}.`,
  ].filter((caveat) => typeof caveat === 'string');
}

function describeWithheld({ withheldKinds, unavailable }: ConfigDiff): string | null {
  if (withheldKinds.includes('unit'))
    return 'The contents of at least one of these configs are not available, so nothing can be compared.';
  if (withheldKinds.includes('file'))
    return 'Files and users are not available: the collector removed them. Everything else is compared.';
  if (withheldKinds.length > 0) return 'A bare Ignition file says nothing about the OS image, kernel or extensions.';
  return unavailable.length > 0 ? `The contents of ${listed(unavailable.map(titleOfEntry))} are not available.` : null;
}

/** A diff in one line. */
export function describeChanges({ changes, reencoded, grounds, unavailable, withheldKinds }: ConfigDiff): string {
  const notable = changes.filter(({ group }) => group !== 'digests').map(titleOfEntry);
  const digests = changes.length - notable.length;
  const parts = [
    ...notable.slice(0, 4).map((title) => title.replace(/^\/.*\//, '')),
    notable.length > 4 && `${notable.length - 4} more`,
    digests > 0 && `image digests in ${counted(digests, 'entry', 'entries')}`,
    reencoded.length > 0 && `${counted(reencoded.length, 'entry', 'entries')} written differently`,
    withheldKinds.length + unavailable.length > 0 && 'some contents are not available',
  ];
  return parts.filter(Boolean).join(', ') || (grounds[0]?.because ?? 'No differences');
}

export function describeSource({ source, former }: Origin): string {
  return source ? `${former ? 'was from' : 'from'} ${source}` : '';
}

export function describeOrigin(origin: Origin): string {
  const { source, owner, remark, contributors, overrides } = origin;
  if (!source) return remark ?? '';
  return [
    describeSource(origin) + (owner ? ` (${owner.kind} ${owner.name})` : ''),
    ...(overrides.length > 0 ? [`overriding ${listed(overrides)}`] : []),
    ...contributors.map(({ fragment, parts }) => `${listed(parts) || 'more'} from ${fragment}`),
  ].join('; ');
}

const ROOM_AROUND_CHANGE = 40;
const LONGEST_VALUE = 240;

/** The two values of a term, on one line each. Long ones are cut down to where they differ. */
export function valuesOfTerm(term: Term): { before: string | null; after: string | null } {
  const [before, after] = [term.before ?? '', term.after ?? ''];
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const start =
    Math.max(before.length, after.length) > LONGEST_VALUE / 2 ? Math.max(0, shared - ROOM_AROUND_CHANGE) : 0;
  const cut = (value: string | null): string | null =>
    value === null
      ? null
      : shortened(`${start > 0 ? '…' : ''}${value.slice(start)}`, LONGEST_VALUE).replaceAll('\n', ' ↵ ') || '""';
  return { before: cut(term.before), after: cut(term.after) };
}

export function describeTerm(term: Term): string {
  const { before, after } = valuesOfTerm(term);
  if (before !== null && after !== null) return `${term.name}: ${before} → ${after}`;
  if (term.change === 'modified') return term.noun === 'detail' ? term.name : `${term.name}: changed`;
  const value = after ?? before ?? '';
  return `${term.name}: ${term.change} ${term.noun === 'certificate' ? `(${value})` : value}`.trimEnd();
}

/** Commands that fetch a config which the snapshot lacks. All print the pull secret. The last two need a node that has, or had, the config. */
export function waysToObtain(name: string, node?: string): { text: string; command: string }[] {
  // What is no object's name is customer text, which must not reach a shell.
  const named = (blank: string, value = ''): string => (/^[a-z0-9][a-z0-9.-]*$/.test(value) ? value : `<${blank}>`);
  const fromNode = (path: string): string =>
    `oc debug node/${named('node', node)} -- chroot /host cat ${path} > ${path.replace(/.*\//, '')}`;
  return [
    {
      text: 'From the cluster, if it exists there',
      command: `oc get machineconfig ${named('name', name)} -o yaml > machineconfig.yaml`,
    },
    { text: 'The config that a node last applied', command: fromNode('/etc/machine-config-daemon/currentconfig') },
    { text: 'The config that a node was served on day 1', command: fromNode('/etc/mcs-machine-config-content.json') },
  ];
}

export const CONTROLLERS_DIFFER =
  'Different builds of the controller rendered these configs. Within one installation, that alone can cause a mismatch.';

export function describeSaved({ folder, written, masked, skipped }: SavedTree): string {
  return [
    `Saved ${counted(written, 'file')} in ${folder}.`,
    masked > 0 && `Secrets are masked in ${masked}, which must not be put on a node.`,
    skipped.length > 0 && `${skipped.length} could not be saved.`,
  ]
    .filter(Boolean)
    .join(' ');
}
