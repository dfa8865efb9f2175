import { listAt, objectAt, textAt } from '../manifests/json.ts';
import { listed } from '../text/words.ts';
import type { DecodedConfig, Entry } from './entry.ts';
import { readRegistries, REGISTRIES_PATH, whyRegistriesDrain } from './registries.ts';

/** From the mildest to the gravest. An unknown cost could be anything short of one that is known to be the worst. */
const ACTIONS = ['none', 'reload', 'restart', 'drain', 'unknown', 'reboot', 'unreconcilable'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Cost {
  action: Action;
  /** A sentence. It quotes no contents, so it needs no masking. */
  reason: string;
}

export interface DisruptionContext {
  /** The N of the 4.N whose daemon applies the change. */
  minor: number | null;
  /** `status.nodeDisruptionPolicyStatus.clusterPolicies` of the MachineConfiguration, if the snapshot has it. */
  policies: unknown;
  /** A cluster of one node has nowhere to drain to. */
  singleNode: boolean;
}

/** An entry that differs, and the config that the node moves to. */
export interface Step {
  entry: Entry;
  before?: Entry;
  after?: Entry;
  to: DecodedConfig;
}

/** Files that the daemon can change without a reboot, and the minor versions in which it can. A folder ends in `/`. */
const FILE_RULES: { path: string; action: 'none' | 'reload' | 'restart'; from: number; until?: number }[] = [
  { path: '/var/lib/kubelet/config.json', action: 'none', from: 7 },
  { path: '/etc/kubernetes/kubelet-ca.crt', action: 'none', from: 7, until: 16 },
  { path: REGISTRIES_PATH, action: 'reload', from: 7 },
  { path: '/etc/containers/policy.json', action: 'reload', from: 10 },
  { path: '/etc/machine-config-daemon/no-reboot/containers-gpg.pub', action: 'reload', from: 10 },
  { path: '/etc/mco/internal-registry-pull-secret.json', action: 'none', from: 14, until: 15 },
  { path: '/etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt', action: 'restart', from: 14 },
  { path: '/etc/containers/registries.d/', action: 'reload', from: 16 },
  { path: '/etc/nmstate/openshift/', action: 'none', from: 16 },
  { path: '/etc/crio/policies/', action: 'reload', from: 18 },
];

const RULE_EFFECTS = {
  none: 'writes this without disturbing the node',
  reload: 'reloads CRI-O for this',
  restart: 'updates the trust store and restarts CRI-O for this',
};

const POLICY_ACTIONS = new Map<string, Action>([
  ['None', 'none'],
  ['Reload', 'reload'],
  ['DaemonReload', 'reload'],
  ['Restart', 'restart'],
  ['Drain', 'drain'],
  ['Reboot', 'reboot'],
]);

const FIRST_BOOT_SECTIONS = /^(?:storage\.(?:disks|filesystems|raid)|passwd\.groups|kernelArguments\.|networkd\.)/;
const FIRST_MINOR_WITH_POLICIES = 17;
const VERSION_UNKNOWN: Cost = { action: 'unknown', reason: 'It depends on the OpenShift version, which is not known.' };

export function gravest(actions: Action[]): Action {
  return ACTIONS.findLast((action) => actions.includes(action)) ?? 'none';
}

/** Whether the cluster may have a node disruption policy that the snapshot does not show. */
export function assumesDefaultPolicy({ minor, policies }: DisruptionContext): boolean {
  return !policies && (minor ?? 0) >= FIRST_MINOR_WITH_POLICIES;
}

/** Order changes nothing on a node, yet the daemon compares some lists as they stand, and reboots if they differ. */
export function listsInAnotherOrder(from: DecodedConfig, to: DecodedConfig, context: DisruptionContext): string[] {
  const comparesUnitsByName = (context.minor ?? 0) >= FIRST_MINOR_WITH_POLICIES;
  return (comparesUnitsByName ? (['extensions'] as const) : (['extensions', 'units'] as const)).filter((list) => {
    const [before, after] = [from.order[list], to.order[list]];
    return before.join() !== after.join() && before.toSorted().join() === after.toSorted().join();
  });
}

/** The daemon refuses a config that holds such a file, even if the file does not change. */
export function whyFileIsRefused({ kind, name, attributes }: Entry): string | null {
  if (kind !== 'file') return null;
  if (attributes.append) return 'The daemon cannot append to a file.';
  return name === '/run/machine-config-daemon-force' ? 'The daemon refuses to write its own force file.' : null;
}

function whyRefused({ entry, after, to }: Step, minor: number | null): string | null {
  const others = [...to.entries.values()].filter(({ kind }) => kind === entry.kind);
  switch (entry.kind) {
    case 'fips':
      return 'FIPS mode is set at installation, and cannot change later.';
    case 'directory':
      return 'Directories are made at first boot only.';
    case 'link':
      return others.length > 0 ? 'Links are made at first boot only.' : null;
    case 'ignition':
      return FIRST_BOOT_SECTIONS.test(entry.name) ? 'This section of Ignition applies at first boot only.' : null;
    case 'user': {
      if (others.some(({ name }) => name !== 'core')) return 'The daemon manages no user but core.';
      const fields = Object.keys(objectAt(after?.value));
      if (after?.text && fields.length === 1) return 'The user core must keep an SSH key or a password.';
      if (fields.includes('passwordHash') && (minor ?? Infinity) < 13)
        return 'The daemon sets passwords only from 4.13.';
      return fields.some((field) => !['name', 'sshAuthorizedKeys', 'passwordHash'].includes(field))
        ? 'Only the SSH keys and the password hash of core can change.'
        : null;
    }
    default:
      return after ? whyFileIsRefused(after) : null;
  }
}

/** What the daemon does to a node for one entry. */
export function costOf(step: Step, context: DisruptionContext): Cost {
  const refusal = whyRefused(step, context.minor);
  if (refusal) return { action: 'unreconcilable', reason: refusal };
  const { minor } = context;
  if (minor !== null && minor < 7) return { action: 'reboot', reason: 'Through 4.6 every change reboots the node.' };
  const policies = (minor ?? Infinity) >= 16 ? context.policies : undefined;
  const { kind, name } = step.entry;
  const harmless = (reason: string): Cost => (minor === null ? VERSION_UNKNOWN : { action: 'none', reason });
  switch (kind) {
    case 'link':
    case 'ignition':
    case 'extensionsImage':
      return harmless('The daemon does not act on this alone.');
    case 'user':
      return (
        costByPolicy(objectAt(policies, 'sshkey'), step, context) ??
        harmless('Keys and passwords are written without disturbing the node.')
      );
    case 'unit': {
      const policy = listAt(policies, 'units').find((unit) => textAt(unit, 'name') === name);
      return costByPolicy(policy, step, context) ?? rebootFor('unit', policies, context);
    }
    case 'file': {
      if (!policies) return fileCostByVersion(step, context);
      const [closest] = listAt(policies, 'files')
        .filter((policy) => `${name}/`.startsWith(`${textAt(policy, 'path').replace(/\/$/, '')}/`))
        .sort((a, b) => textAt(b, 'path').length - textAt(a, 'path').length);
      return costByPolicy(closest, step, context) ?? rebootFor('file', policies, context);
    }
    default:
      return { action: 'reboot', reason: 'The OS and its kernel change only with a reboot, whatever the policy.' };
  }
}

function rebootFor(noun: string, policies: unknown, context: DisruptionContext): Cost {
  const policy = policies ? 'The cluster’s' : assumesDefaultPolicy(context) ? 'The default' : null;
  const rules = policy
    ? `${policy} node disruption policy`
    : `The daemon${context.minor ? ` of 4.${context.minor}` : ''}`;
  return { action: 'reboot', reason: `${rules} makes no exception for this ${noun}.` };
}

function fileCostByVersion(step: Step, context: DisruptionContext): Cost {
  const [{ minor }, { name }] = [context, step.entry];
  const rule = FILE_RULES.find(({ path }) => (path.endsWith('/') ? name.startsWith(path) : name === path));
  if (rule && minor === null) return VERSION_UNKNOWN;
  if (!rule || minor === null || minor < rule.from || minor > (rule.until ?? Infinity))
    return rebootFor('file', undefined, context);
  if (name === REGISTRIES_PATH) return registriesCost(step, context);
  return { action: rule.action, reason: `The daemon of 4.${minor} ${RULE_EFFECTS[rule.action]}.` };
}

function registriesCost({ before, after }: Step, { minor, singleNode }: DisruptionContext): Cost {
  if (singleNode) return { action: 'reload', reason: 'CRI-O is reloaded; a single node is never drained.' };
  if (minor === 7) return { action: 'drain', reason: 'In 4.7 the node is drained before CRI-O is reloaded.' };
  const [old, next] = [before, after].map((entry) => (entry?.text === null ? null : readRegistries(entry?.text ?? '')));
  if (!old || !next) return { action: 'unknown', reason: 'It depends on the registries, which cannot be read.' };
  const why = whyRegistriesDrain(old, next, minor ?? Infinity);
  return why
    ? { action: 'drain', reason: `The node is drained before CRI-O is reloaded, because ${why}.` }
    : { action: 'reload', reason: 'CRI-O is reloaded without a drain, because running pods lose no source of images.' };
}

function costByPolicy(policy: unknown, step: Step, context: DisruptionContext): Cost | null {
  const actions = listAt(policy, 'actions');
  const types = actions.map((action) => textAt(action, 'type'));
  if (types.length === 0) return null;
  if (types.includes('Special')) return registriesCost(step, context);
  const words = actions.map((action) =>
    `${textAt(action, 'type')} ${textAt(action, 'reload', 'serviceName')}${textAt(action, 'restart', 'serviceName')}`.trim(),
  );
  const applied = types.filter((type) => !(context.singleNode && type === 'Drain'));
  return {
    action: gravest(applied.map((type) => POLICY_ACTIONS.get(type) ?? 'unknown')),
    reason: `The cluster’s node disruption policy says: ${listed(words)}.`,
  };
}
