import type { Graph } from '../graph/graph.ts';
import { readAlerts } from '../health/alerts.ts';
import { versionOf } from '../objects/cluster.ts';
import { minorOf, nameOfMinor } from '../objects/version.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { shortened } from '../text/words.ts';
import { removedApis } from './checks/apis.ts';
import { disruptionBudgets } from './checks/budgets.ts';
import { RESULTS, type Detail, type Outcome, type Result, type Step, type Subject } from './checks/check.ts';
import { roomToDrain } from './checks/drains.ts';
import { adminGates, olmOperators, operatorGates } from './checks/gates.ts';
import { certificateHealth, etcdHealth, firingAlerts, operatorHealth } from './checks/health.ts';
import { kubeletSkew, nodeHealth, poolHealth } from './checks/nodes.ts';
import { knownRisks, updatePath } from './checks/path.ts';
import type { KnownRisks } from './risks.ts';
import { readUpgradeStatus } from './status.ts';
import { describeVerdict, type Check, type Readiness } from './verdict.ts';
import { isWholeVersion } from './wording.ts';

const CHECKS: [id: string, title: string, run: (subject: Subject) => Outcome, advice: string][] = [
  [
    'update-path',
    'Update path',
    updatePath,
    'Start only from a settled cluster, and go only to a version that its channel or update service offers.',
  ],
  ['operators', 'Operators', operatorHealth, 'Have every operator Managed, Available and settled before you start.'],
  ['operator-gates', 'Operators’ gates', operatorGates, 'Do what each message asks. Do not force the update.'],
  [
    'admin-gates',
    'Admin gates',
    adminGates,
    'Do what the gate asks, and only then acknowledge it in the ConfigMap openshift-config/admin-acks.',
  ],
  [
    'pdbs',
    'PDBs',
    disruptionBudgets,
    'A drain waits for as long as a PDB refuses. Make its pods healthy; an application’s owner can also add a replica or relax it. Never change or delete a PDB of the platform, such as etcd’s.',
  ],
  [
    'pools',
    'Pools',
    poolHealth,
    'Mend Degraded pools, and let rollouts finish. Unpausing a pool reboots its nodes if a change is waiting, so plan for it.',
  ],
  [
    'nodes',
    'Nodes',
    nodeHealth,
    'Bring every node back to Ready, and find out why one is cordoned before you uncordon it.',
  ],
  [
    'kubelet-skew',
    'Kubelet skew',
    kubeletSkew,
    'Let these nodes reach the present version first, unless you are between two EUS versions.',
  ],
  ['removed-apis', 'Removed APIs', removedApis, 'Move each caller to a newer version of the API.'],
  [
    'olm-operators',
    'OLM operators',
    olmOperators,
    'Update or mend these operators first, and check with their vendors that they support the target.',
  ],
  ['alerts', 'Alerts', firingAlerts, 'Resolve critical alerts, and review the warnings.'],
  ['etcd', 'etcd', etcdHealth, 'Have every member healthy first: the upgrade takes each of them down in turn.'],
  [
    'certificates',
    'Certificates',
    certificateHealth,
    'Renew these certificates. Approve a CSR only after checking that it comes from one of your nodes.',
  ],
  [
    'drain-room',
    'Room to drain a node',
    roomToDrain,
    'Add a node, lower the requests, or accept that these pods are Pending until their node is back.',
  ],
  ['known-risks', 'Known risks', knownRisks, 'Read each risk, and prefer a version in which it is fixed.'],
];

const DETAIL_LENGTH = 600;

/** Without a target, the next minor version is meant. `known` is the loaded risk data on that step. */
export function readReadiness(graph: Graph, target: string | null, known: KnownRisks | null): Readiness {
  const from = versionOf(graph.cluster);
  const fromMinor = minorOf(from ?? '');
  const toMinor = target === null ? (fromMinor === null ? null : fromMinor + 1) : minorOf(target);
  const whole = target !== null && isWholeVersion(target) ? target : null;
  const step: Step = { from, to: whole, fromMinor, toMinor, isPatch: fromMinor !== null && toMinor === fromMinor };
  const status = readUpgradeStatus(graph.cluster, graph.reader);
  const subject = { graph, step, status, known, alerts: readAlerts(graph.reader) };
  const checks = CHECKS.map(([id, title, run, advice]) => ({ id, title, ...judged(run(subject), advice) }));
  const to = target ?? (toMinor === null ? null : nameOfMinor(toMinor));
  const results = checks.flatMap(({ result, lacksData }): Result[] => (lacksData ? [result, 'unknown'] : [result]));
  const verdict = RESULTS.find((result) => results.includes(result)) ?? 'unknown';
  return { from, to, verdict, headline: describeVerdict(verdict, to, checks), checks };
}

/** The PDB check alone, which also bears on an upgrade that is running. */
export function refusingBudgets(graph: Graph): Detail[] {
  return judged(disruptionBudgets({ graph, alerts: readAlerts(graph.reader) }), '').details.filter(
    ({ result }) => result === 'block',
  );
}

/** The one place that gives a result, so that no check can pass on missing data. */
function judged({ details: found, fine, evidence = null, gap }: Outcome, advice: string): Omit<Check, 'id' | 'title'> {
  const details = found
    .map((detail) => ({
      ...detail,
      text: shortened(maskSecrets(detail.text).replace(/\s+/g, ' ').trim(), DETAIL_LENGTH),
    }))
    .sort((a, b) => RESULTS.indexOf(a.result) - RESULTS.indexOf(b.result));
  const worst = details[0]?.result ?? 'pass';
  const result = worst === 'pass' && gap ? 'unknown' : worst;
  return {
    result,
    summary: maskSecrets(gap?.text ?? (result === 'pass' ? fine : '')),
    details,
    advice: worst === 'pass' ? null : advice,
    lacksData: gap !== null,
    collect: gap?.command ?? null,
    evidence: result === 'pass' ? evidence : null,
  };
}
