import { listAt, textAt } from '../manifests/json.ts';
import type { Entry } from './entries.ts';

/** From the mildest to the gravest. An unknown cost could be anything short of one that is known to be the worst. */
const ACTIONS = ['none', 'reload', 'restart', 'drain', 'unknown', 'reboot', 'unreconcilable'] as const;
export type Action = (typeof ACTIONS)[number];

export interface DisruptionContext {
  /** The N of the 4.N whose daemon applies the change. */
  minor: number | null;
  /** `status.nodeDisruptionPolicyStatus.clusterPolicies` of the MachineConfiguration, if the snapshot has it. */
  policies: unknown;
}

const REGISTRIES = '/etc/containers/registries.conf';

/** Files that the daemon can change without a reboot, and the minor versions in which it can. A folder ends in `/`. */
const FILE_RULES: { path: string; action: Action; from: number; until?: number }[] = [
  { path: '/var/lib/kubelet/config.json', action: 'none', from: 7 },
  { path: '/etc/kubernetes/kubelet-ca.crt', action: 'none', from: 7 },
  { path: REGISTRIES, action: 'drain', from: 7 },
  { path: '/etc/containers/policy.json', action: 'reload', from: 10 },
  { path: '/etc/machine-config-daemon/no-reboot/containers-gpg.pub', action: 'reload', from: 10 },
  { path: '/etc/mco/internal-registry-pull-secret.json', action: 'none', from: 14, until: 15 },
  { path: '/etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt', action: 'restart', from: 14 },
  { path: '/etc/containers/registries.d/', action: 'reload', from: 16 },
  { path: '/etc/nmstate/openshift/', action: 'none', from: 16 },
  { path: '/etc/crio/policies/', action: 'reload', from: 18 },
];

const POLICY_ACTIONS = new Map<string, Action>([
  ['None', 'none'],
  ['Reload', 'reload'],
  ['DaemonReload', 'reload'],
  ['Restart', 'restart'],
  ['Drain', 'drain'],
  ['Special', 'drain'],
  ['Reboot', 'reboot'],
]);

const FIRST_BOOT_SECTIONS = /^(?:storage\.(?:disks|filesystems|raid)|passwd\.groups|kernelArguments\.|networkd\.)/;

export function gravest(actions: Action[]): Action {
  return ACTIONS.findLast((action) => actions.includes(action)) ?? 'none';
}

/**
 * What the daemon does to a node when `entry` changes. For registries.conf this is the upper bound: the daemon skips
 * the drain when the change only adds mirrors.
 */
export function actionFor(entry: Entry, removed: boolean, { minor, policies }: DisruptionContext): Action {
  switch (entry.kind) {
    case 'fips':
    case 'directory':
      return 'unreconcilable';
    case 'link':
      // Removing every link is allowed; removing only some is not.
      return removed ? 'unknown' : 'unreconcilable';
    case 'ignition':
      return FIRST_BOOT_SECTIONS.test(entry.name) ? 'unreconcilable' : since(7, minor, 'none');
    case 'user':
      if (entry.name !== 'core') return removed ? 'unknown' : 'unreconcilable';
      return policyAction(listAt(policies, 'sshkey', 'actions')) ?? since(7, minor, 'none');
    case 'unit': {
      const policy = listAt(policies, 'units').find((unit) => textAt(unit, 'name') === entry.name);
      return policyAction(listAt(policy, 'actions')) ?? 'reboot';
    }
    case 'file':
      if (!removed && (entry.attributes.append || entry.name === '/run/machine-config-daemon-force'))
        return 'unreconcilable';
      return policies ? fileActionByPolicy(entry.name, policies) : fileActionByVersion(entry.name, minor);
    default:
      return 'reboot';
  }
}

function since(from: number, minor: number | null, action: Action): Action {
  return minor === null ? 'unknown' : minor >= from ? action : 'reboot';
}

function fileActionByVersion(path: string, minor: number | null): Action {
  const rule = FILE_RULES.find((rule) => (rule.path.endsWith('/') ? path.startsWith(rule.path) : path === rule.path));
  if (!rule || (minor ?? 0) > (rule.until ?? Infinity)) return 'reboot';
  return since(rule.from, minor, rule.action);
}

function fileActionByPolicy(path: string, policies: unknown): Action {
  const [closest] = listAt(policies, 'files')
    .filter((policy) => `${path}/`.startsWith(`${textAt(policy, 'path').replace(/\/$/, '')}/`))
    .sort((a, b) => textAt(b, 'path').length - textAt(a, 'path').length);
  return policyAction(listAt(closest, 'actions')) ?? 'reboot';
}

function policyAction(actions: unknown[]): Action | null {
  return actions.length > 0
    ? gravest(actions.map((action) => POLICY_ACTIONS.get(textAt(action, 'type')) ?? 'unknown'))
    : null;
}
