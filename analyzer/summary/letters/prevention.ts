import { isDiff } from '../../casework/citations.ts';
import type { Finding } from '../../diagnosis/finding.ts';
import type { Block } from '../document.ts';
import { asProse, headed, list } from '../sections/blocks.ts';
import { givesAReason, type Story } from '../story.ts';

/** By a signature's id or tag. The first two that fit are given. */
const MEASURES: [RegExp, string][] = [
  [
    /pdb|budget/,
    'Give each workload that has a PDB enough replicas to lose one, and check before an upgrade that no PDB allows 0 disruptions.',
  ],
  [
    /^mcd-(?:content|mode|unit-state)-mismatch|managed-file-missing/,
    'Change files on nodes only through a MachineConfig, and keep configuration tools away from the files that one manages.',
  ],
  [
    /rendered-config-not-found/,
    'Never delete a rendered MachineConfig that a node or pool still names. Keep clean-up jobs away from them.',
  ],
  [
    /^scc-/,
    'Grant a custom SCC only to the service accounts that need it, and give it no priority unless it must have one.',
  ],
  [
    /scheduling-failure|placement/,
    'Before you change a node selector or a toleration, check that enough nodes fit the new one.',
  ],
  [
    /pod-missing-config|reference-missing|config-key-missing|secret-missing/,
    'Create a Secret or ConfigMap before the setting that names it, and check who uses one before you delete it.',
  ],
  [
    /webhook/,
    'Run each admission webhook with more than one replica, and keep the platform’s namespaces out of its scope.',
  ],
  [/certificate.*expir/, 'Track when your own certificates expire, and renew them well before.'],
  [/^csr-/, 'Watch for pending CSRs, above all after a cluster has been switched off.'],
  [/disk-full|disk-pressure|partition-full|volume-full/, 'Alert on the use of this disk well before it is full.'],
  [/^etcd-(?:slow|request)/, 'Keep etcd on disks of its own with low latency, and alert on its fsync duration.'],
  [/^etcd-/, 'Take etcd backups regularly, and keep them off the cluster.'],
  [
    /out-of-memory|memory-pressure/,
    'Set memory requests and limits from measured use, and alert before they are reached.',
  ],
  [/quota|limit-range/, 'Leave room in each quota for a rollout, and alert before it is used up.'],
  [/clock/, 'Keep every node synchronised with a time source that it can reach.'],
  [
    /^image-(?:pull|missing|registry)/,
    'Before an update, check from a node that it can pull from each registry and mirror.',
  ],
  [/proxy/, 'After a change to the proxy settings, check that internal addresses still bypass it.'],
  [/^network-policy/, 'Try a network policy in a test namespace first, with the rules that admit the routers and DNS.'],
  [
    /^(?:mcc|kubeletconfig|containerruntimeconfig|mcd-unreconcilable)/,
    'Try each change to the nodes’ configuration on a small pool first.',
  ],
];

const MOST_MEASURES = 2;
const FOR_ANY_CHANGE =
  'Try each change on a test cluster first, and watch the cluster operators for some minutes after you make it.';
const FOR_ANY_FAILURE =
  'Have the cluster’s alerts sent to someone on duty, so that such a failure is seen as it begins.';

export function preventionBlocks({ causes, concluded }: Story): Block[] {
  if (concluded.prevention) return headed(2, 'Prevention', asProse(concluded.prevention));
  const known = causes.filter(givesAReason);
  const fitting = MEASURES.filter(([pattern]) => known.some(({ names }) => names.some((name) => pattern.test(name))));
  const isOfSetting = ({ evidence: [first] }: Finding): boolean =>
    first !== undefined && (first.object ? /^(?:spec|data)$/.test(String(first.field?.[0])) : isDiff(first));
  const measures = [
    ...fitting.slice(0, MOST_MEASURES).map(([, measure]) => measure),
    ...(known.some(isOfSetting) ? [FOR_ANY_CHANGE] : []),
    FOR_ANY_FAILURE,
  ];
  return causes.length > 0 ? headed(2, 'Prevention', list(measures)) : [];
}
