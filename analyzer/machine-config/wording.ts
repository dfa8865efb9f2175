import { counted, listed } from '../text/words.ts';
import type { ChangeGroup, ConfigDiff, EntryLabel } from './diff.ts';
import type { Action } from './disruption.ts';
import type { EntryKind } from './entries.ts';

export const GROUP_TITLES: Record<ChangeGroup, string> = {
  content: 'Content changes',
  os: 'Operating system',
  digests: 'Only image digests differ',
};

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
  drain: 'May drain each node, without a reboot',
  reboot: 'Drains and reboots each node',
  unreconcilable: 'Cannot be applied to a running node',
  unknown: 'The effect on nodes is not known',
};

export function titleOfEntry({ kind, name }: EntryLabel): string {
  return FIELD_TITLES[kind] ?? (kind === 'user' || kind === 'link' || kind === 'directory' ? `${kind} ${name}` : name);
}

/** What the change does to nodes, and why. */
export function describeDisruption(diff: ConfigDiff): { headline: string; reason: string } {
  const headline = ACTION_HEADLINES[diff.action];
  if (diff.action === 'unknown') {
    const withheld = diff.unavailable.length > 0 || diff.withheldKinds.length > 0;
    return {
      headline,
      reason: withheld ? 'because some contents were withheld.' : 'because it depends on the OpenShift version.',
    };
  }
  const deciding = diff.changes.filter((change) => change.action === diff.action);
  if (deciding.length === 0) {
    return diff.reencoded.length > 0
      ? {
          headline,
          reason: `because the encoding of ${counted(diff.reencoded.length, 'file')} changes, although the contents do not.`,
        }
      : { headline: 'No differences', reason: 'in anything that these configs put on a node.' };
  }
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
  return {
    headline,
    reason: `${diff.action === 'none' ? 'although' : 'because'} ${listed(subjects)} ${singular ? 'changes' : 'change'}.`,
  };
}

/** Says what the comparison could not see, if anything. */
export function describeWithheld({ withheldKinds, unavailable }: ConfigDiff): string | null {
  if (withheldKinds.includes('unit'))
    return 'The contents of at least one of these configs are not available, so nothing can be compared.';
  if (withheldKinds.length > 0)
    return 'Files and users are not available: the collector removed them. Everything else is compared.';
  return unavailable.length > 0 ? `The contents of ${listed(unavailable.map(titleOfEntry))} are not available.` : null;
}
