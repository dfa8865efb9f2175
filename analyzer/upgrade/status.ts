import { KINDS, type ObjectRef } from '../manifests/refs.ts';
import { versionOf, type Cluster } from '../objects/cluster.ts';
import { conditionOf, readConditions, statusOf } from '../objects/conditions.ts';
import { upgradeProgress, type UpgradeProgress } from '../objects/upgrade.ts';
import type { HistoryEntry } from '../objects/version.ts';
import { maskSecrets } from '../redaction/mask.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt, textMapAt } from '../text/json.ts';
import { nodePhases, type NodePhase } from './node-phases.ts';
import { poolProgress, type PoolProgress } from './pool-progress.ts';
import { readRisk, type Risk } from './risks.ts';

/** What an object says, with secrets masked. */
export interface Remark {
  ref: ObjectRef;
  message: string;
}

interface ConditionalUpdate {
  version: string;
  /** The cluster's own verdict: `True`, `False` or `Unknown`. */
  recommended: string;
  risks: Risk[];
}

export interface UpgradeStatus {
  /** The version that an update starts from: the one being left, or else the present one. */
  from: string | null;
  architecture: string;
  /** Newest first. The last is the version that the cluster was born on. */
  history: HistoryEntry[];
  progress: UpgradeProgress | null;
  waitingFor: Remark[];
  /** What keeps the cluster from its next minor or major version. */
  blockers: Remark[];
  nodes: NodePhase[];
  /** Master first. */
  pools: PoolProgress[];
  conditionalUpdates: ConditionalUpdate[];
}

export function readUpgradeStatus(cluster: Cluster, reader: SnapshotReader): UpgradeStatus {
  const { version, operators } = cluster;
  const nodeBodies = new Map(reader.objects(KINDS.node).map(({ ref, body }) => [ref.name, body]));
  const progress = upgradeProgress(cluster);
  const versionBody = version && reader.object(version.ref)?.body;
  const remark = (owner: Cluster['operators'][number] | NonNullable<Cluster['version']>, type: string): Remark => {
    const condition = conditionOf(owner, type);
    return { ref: owner.ref, message: maskSecrets(condition?.message || condition?.reason || '') };
  };

  const updating = operators.filter((operator) => operator.version !== progress?.to && operator.state !== 'Available');
  const refusing = operators.filter((operator) => statusOf(operator, 'Upgradeable') === 'False');
  // The ClusterVersion repeats its operators' refusals, and has reasons of its own only beyond those.
  const hasOwnReason =
    version &&
    statusOf(version, 'Upgradeable') === 'False' &&
    (refusing.length === 0 || /AdminAck|Override|Delet/.test(JSON.stringify(conditionOf(version, 'Upgradeable'))));
  const nodes = nodePhases(cluster, ({ name }) => textMapAt(nodeBodies.get(name), 'metadata', 'annotations'));
  return {
    from: progress?.from ?? versionOf(cluster),
    architecture: architectureOf(cluster, versionBody, [...nodeBodies.values()][0]),
    history: version?.history ?? [],
    progress,
    waitingFor:
      version && version.activity !== 'settled'
        ? [
            remark(version, 'Progressing'),
            ...updating.map(({ ref, message }) => ({ ref, message: maskSecrets(message) })),
          ].filter(({ message }) => message)
        : [],
    blockers: [...(hasOwnReason ? [version] : []), ...refusing].map((owner) => remark(owner, 'Upgradeable')),
    nodes,
    pools: poolProgress(nodes),
    conditionalUpdates: listAt(versionBody, 'status', 'conditionalUpdates').map((update) =>
      readConditionalUpdate(update, versionBody),
    ),
  };
}

/** That of the release, as the update graph names it. A node's own is a guess, which a multi-architecture release belies. */
function architectureOf({ version }: Cluster, versionBody: unknown, node: unknown): string {
  const accepted = (version && conditionOf(version, 'ReleaseAccepted')?.message) ?? '';
  const stated = textAt(versionBody, 'status', 'desired', 'architecture') || /architecture="(\w+)"/.exec(accepted)?.[1];
  return stated?.toLowerCase() || textAt(node, 'status', 'nodeInfo', 'architecture') || 'amd64';
}

/** During an upgrade, any other target is reached from where this one ends. */
export function startOfUpdate({ from, progress }: UpgradeStatus, to: string): string | null {
  return progress && to !== progress.to ? progress.to : from;
}

function readConditionalUpdate(update: unknown, versionBody: unknown): ConditionalUpdate {
  const verdict = listAt(update, 'conditions').find((condition) => textAt(condition, 'type') === 'Recommended');
  const recommended = textAt(verdict, 'status') || 'Unknown';
  // The cluster has run the queries itself. Its message links to each risk that it found to apply.
  const judged = (written: unknown): Risk => {
    const risk = readRisk(written);
    const listed = listAt(versionBody, 'status', 'conditionalUpdateRisks').find(
      (own) => textAt(own, 'name') === risk.name,
    );
    const conditions = [listed, written].flatMap((own) => readConditions({ status: own }));
    const applies = statusOf({ conditions }, 'Applies');
    if (applies === 'True' || applies === 'False') return { ...risk, applies: applies === 'True' ? 'yes' : 'no' };
    // An update is also recommended once its risks are accepted.
    const isAccepted = listAt(versionBody, 'spec', 'desiredUpdate', 'acceptRisks').some(
      (own) => textAt(own, 'name') === risk.name,
    );
    if (recommended === 'True' && !isAccepted) return { ...risk, applies: 'no' };
    const isNamed =
      textAt(verdict, 'reason') === risk.name ||
      (risk.url !== '' && textAt(verdict, 'message').includes(`${risk.message.trim()} ${risk.url}`));
    return recommended === 'False' && isNamed ? { ...risk, applies: 'yes' } : risk;
  };
  return {
    version: textAt(update, 'release', 'version'),
    recommended,
    risks: listAt(update, 'risks').map(judged),
  };
}
