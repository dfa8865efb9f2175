import { nameOfMinor } from '../objects/version.ts';
import { listAt, objectAt, textAt } from '../text/json.ts';
import { listed } from '../text/words.ts';
import { gravest, VERSION_UNKNOWN, type Action, type Cost, type DisruptionContext, type Step } from './cost.ts';
import { REGISTRIES_PATH, registriesCost } from './registries.ts';

const EFFECTS = {
  none: ['none', 'writes this without disturbing the node'],
  reloadCrio: ['reload', 'reloads CRI-O for this'],
  trustAndCrio: ['restart', 'updates the trust store and restarts CRI-O for this'],
  trust: ['restart', 'updates the trust store for this'],
  kubelet: ['restart', 'restarts the kubelet for this'],
  releaseRegistry: ['restart', 'restarts the internal release registry for this'],
} as const;

interface Rule {
  /** A file's path, a folder's with a closing `/`, or a unit's name. */
  name: string;
  effect: keyof typeof EFFECTS;
  from: number;
  until?: number;
}

/** What the daemon can change without a reboot by default, and the minor versions in which it can. */
const DEFAULT_RULES: Rule[] = [
  { name: '/var/lib/kubelet/config.json', effect: 'none', from: 7 },
  { name: '/etc/kubernetes/kubelet-ca.crt', effect: 'none', from: 7, until: 16 },
  { name: REGISTRIES_PATH, effect: 'reloadCrio', from: 7 },
  { name: '/etc/containers/policy.json', effect: 'reloadCrio', from: 10 },
  { name: '/etc/machine-config-daemon/no-reboot/containers-gpg.pub', effect: 'reloadCrio', from: 10 },
  { name: '/etc/mco/internal-registry-pull-secret.json', effect: 'none', from: 14, until: 15 },
  { name: '/etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt', effect: 'trustAndCrio', from: 14 },
  { name: '/etc/containers/registries.d/', effect: 'reloadCrio', from: 16 },
  { name: '/etc/nmstate/openshift/', effect: 'none', from: 16 },
  { name: '/etc/crio/policies/', effect: 'reloadCrio', from: 18 },
  { name: '/etc/kubernetes/credential-providers/', effect: 'kubelet', from: 22 },
  {
    name: '/etc/systemd/system/kubelet.service.d/40-kubelet-crio-image-credential-provider.conf',
    effect: 'kubelet',
    from: 22,
  },
  { name: '/etc/iri-registry/', effect: 'releaseRegistry', from: 22 },
  { name: '/usr/local/bin/load-registry-image.sh', effect: 'releaseRegistry', from: 22 },
  { name: '/etc/pki/ca-trust/source/anchors/iri-root-ca.crt', effect: 'trust', from: 22 },
  { name: 'iri-registry.service', effect: 'releaseRegistry', from: 22 },
];

const POLICY_ACTIONS = new Map<string, Action>([
  ['None', 'none'],
  ['Reload', 'reload'],
  ['DaemonReload', 'reload'],
  ['Restart', 'restart'],
  ['Drain', 'drain'],
  ['Reboot', 'reboot'],
]);

/** Node disruption policies are a preview in the release before this one. */
export const FIRST_MINOR_WITH_POLICIES = 17;

/** Whether the cluster may have a node disruption policy that the snapshot does not show. */
export function assumesDefaultPolicy({ minor, policies }: DisruptionContext): boolean {
  return !policies && (minor ?? 0) >= FIRST_MINOR_WITH_POLICIES;
}

/** The cluster's own policies, if the daemon of this release reads them. */
export function policiesOf({ minor, policies }: DisruptionContext): unknown {
  return (minor ?? Infinity) >= FIRST_MINOR_WITH_POLICIES - 1 ? policies : undefined;
}

export function costOfKeys(step: Step, context: DisruptionContext): Cost | null {
  return costByPolicy(objectAt(policiesOf(context), 'sshkey'), step, context);
}

export function costOfFileOrUnit(step: Step, context: DisruptionContext): Cost {
  const [{ kind, name }, { minor }, policies] = [step.entry, context, policiesOf(context)];
  const isEarly = minor !== null && minor < FIRST_MINOR_WITH_POLICIES;
  const byPolicy = costByPolicy(policyFor(step, policies, isEarly), step, context);
  if (byPolicy) return byPolicy;

  const rule = DEFAULT_RULES.find((other) => {
    if (!other.name.endsWith('/')) return name === other.name;
    return name.startsWith(other.name) && !(isEarly && name.includes('/', other.name.length));
  });
  // The cluster's policies include the defaults, but for the folders of the preview.
  if (rule && (!policies || (isEarly && rule.name.endsWith('/')))) {
    if (minor === null) return VERSION_UNKNOWN;
    if (minor >= rule.from && minor <= (rule.until ?? Infinity)) {
      if (name === REGISTRIES_PATH) return registriesCost(step, context);
      const [action, words] = EFFECTS[rule.effect];
      return { action, reason: `The daemon of ${nameOfMinor(minor)} ${words}.` };
    }
  }
  const owner = policies ? 'The cluster’s' : assumesDefaultPolicy(context) ? 'The default' : null;
  const rules = owner ? `${owner} node disruption policy` : `The daemon${minor ? ` of ${nameOfMinor(minor)}` : ''}`;
  return { action: 'reboot', reason: `${rules} makes no exception for this ${kind}.` };
}

/** The longest path that is the file's, or that of a folder above it. The preview matches no folders. */
function policyFor({ entry: { kind, name } }: Step, policies: unknown, isPreview: boolean): unknown {
  if (kind === 'unit') return listAt(policies, 'units').find((unit) => textAt(unit, 'name') === name);
  const covers = (path: string): boolean =>
    path === name || (!isPreview && path !== '' && name.startsWith(`${path.replace(/\/+$/, '')}/`));
  return listAt(policies, 'files')
    .filter((policy) => covers(textAt(policy, 'path')))
    .sort((a, b) => textAt(b, 'path').length - textAt(a, 'path').length)[0];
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
