import { KINDS, refTo } from '../manifests/refs.ts';
import { nodeNamed, versionOf } from '../objects/cluster.ts';
import { failingConditions } from '../objects/conditions.ts';
import { isDown, type ClusterNode } from '../objects/nodes.ts';
import type { Pool } from '../objects/pools.ts';
import { minorOf } from '../objects/version.ts';
import { BOOTSTRAP } from '../snapshot/log-origin.ts';
import { textAt } from '../text/json.ts';
import type { Values } from '../text/template.ts';
import type { Context } from './context.ts';
import type { Verdict } from './finding.ts';
import { etcdHealthOf } from './gate/etcd-health.ts';
import { machineIsMaster } from './gate/reach.ts';
import { situationOf } from './situation/situation.ts';

/** A question about the snapshot. Null means that the snapshot cannot answer it. */
type Fact = (context: Context, values: Values) => boolean | null;

const READ_BY_MASTERS =
  /^(?:apiserver|authentication|featuregate|image\w*|infrastructure|network|node|proxy|scheduler)\.config\.|^(?:kube\w+|etcd|network|imagecontentsourcepolicy)\.operator\.|\.machineconfiguration\./;
const MANY_LINES = 10;
const DEFAULT_SERVICE_NETWORKS = ['172.30.0.0/16', 'fd02::/112'];

/** Asks about the node at hand, or about any node if none is named. */
function ofNode(test: (node: ClusterNode) => boolean | null): Fact {
  return ({ cluster, graph }, values) => {
    const node = nodeNamed(cluster, values.node);
    if (values.node) return node ? test(node) : null;
    const answers = cluster.nodes.map((each) => test(each));
    // The one node that is shown may not be the one in question.
    const isSelection = cluster.nodes.length < 2 && !graph.holdsAll(KINDS.node);
    return answers.includes(true) ? true : answers.includes(null) || isSelection ? null : false;
  };
}

/** A table of nodes lacks the daemon's annotations. Then the pools tell whether any update fails, or none is running. */
function ofUpdate(test: (node: ClusterNode) => boolean): Fact {
  const byAnnotations = ofNode((node) => (node.update.state ? test(node) : null));
  return (context, values) => {
    const { pools } = context.cluster;
    // A machine at its first boot is in no pool yet, so the pools and the other nodes say nothing of it.
    if (situationOf(context).showsFirstBoot && !nodeNamed(context.cluster, values.node)) return null;
    const answer = byAnnotations(context, values);
    if (answer !== null || (values.node && !nodeNamed(context.cluster, values.node))) return answer;
    if (pools.some(({ health }) => health === 'bad')) return true;
    return pools.length > 1 && pools.every(({ state }) => state === 'Updated') ? false : null;
  };
}

function operatorFailing(name: string): Fact {
  return ({ cluster }) => {
    const operator = cluster.operators.find((candidate) => candidate.name === name);
    return operator ? failingConditions(operator).length > 0 : null;
  };
}

function configIsHeld({ cluster }: Context, name: string | undefined): boolean | null {
  // Without the base fragments this is a selection of configs, and absence proves nothing.
  const isFullList = cluster.configs.some((config) => config.name.startsWith('00-'));
  return cluster.configs.some((config) => config.name === name) || (isFullList && name ? false : null);
}

/** During an upgrade the daemon may be of either release. */
function daemonIsAtLeast(minor: number, { cluster }: Context): boolean | null {
  const operator = cluster.operators.find(({ name }) => name === 'machine-config');
  const previous = cluster.version?.activity === 'upgrading' ? cluster.version.history[1]?.version : undefined;
  const answers = [versionOf(cluster), operator?.version || previous].flatMap((version) => {
    const found = minorOf(version ?? '');
    return found === null ? [] : [found >= minor];
  });
  return new Set(answers).size === 1 ? answers.includes(true) : null;
}

/** The bootstrap host is gone long before an installation ends. */
function isBootstrapping({ cluster: { version }, reader }: Context): boolean {
  const isInstalled = Boolean(version?.history.length) && version?.activity !== 'installing';
  return !isInstalled && reader.files().some(({ origin }) => origin?.node === BOOTSTRAP);
}

const negated = (answer: boolean | null): boolean | null => (answer === null ? null : !answer);

const FACTS = {
  'node-update-failing': ofUpdate((node) => node.update.phase === 'Degraded'),
  'node-not-ready': ofNode((node) => (node.ready ? false : isDown(node) || null)),
  'node-is-worker': ({ cluster }, values) => {
    const node = nodeNamed(cluster, values.node);
    return node?.roles.length ? !node.isMaster : null;
  },
  'node-draining': ofUpdate(
    (node) => node.update.drainPending || (node.update.phase === 'Degraded' && /drain/i.test(node.update.reason)),
  ),

  'other-masters-ready': ({ cluster }, values) => {
    const node = nodeNamed(cluster, values.node);
    if (!node?.roles.length) return null;
    if (!node.isMaster) return true;
    const others = cluster.nodes.filter((other) => other.isMaster && other !== node);
    return others.some(isDown) ? false : others.filter(({ ready }) => ready).length >= 2 || null;
  },

  'masters-ready': ({ cluster }) => {
    const masters = cluster.nodes.filter((node) => node.isMaster);
    // Fewer than three may be a selection.
    return masters.some(isDown) ? false : masters.filter(({ ready }) => ready).length >= 3 || null;
  },

  'node-configs-exist': (context, { node }) => {
    const update = nodeNamed(context.cluster, node)?.update;
    const answers = [configIsHeld(context, update?.currentConfig), configIsHeld(context, update?.desiredConfig)];
    return answers.includes(false) ? false : answers.includes(null) ? null : true;
  },
  /** Before 4.14 the daemon touches the OS only if the two configs name different images, forced or not. */
  'forcing-updates-os': (context, { node }) => {
    const always = daemonIsAtLeast(14, context);
    const { currentConfig = '', desiredConfig = '' } = nodeNamed(context.cluster, node)?.update ?? {};
    const [from, to] = [currentConfig, desiredConfig].map((name) =>
      textAt(context.reader.object(refTo(KINDS.config, name))?.body, 'spec', 'osImageURL'),
    );
    const differ = currentConfig && currentConfig === desiredConfig ? false : from && to ? from !== to : null;
    return always || differ || (always === false && differ === false ? false : null);
  },
  'every-change-reboots': (context) => negated(daemonIsAtLeast(7, context)),
  'config-is-absent': (context, { config }) => negated(configIsHeld(context, config)),

  'machine-config-failing': ({ cluster, statements }) => {
    const failing = statements.some(
      ({ place, values }) => place === 'controller-config' || place === 'pool' || values.operator === 'machine-config',
    );
    return failing || (cluster.operators.some(({ name }) => name === 'machine-config') ? false : null);
  },
  'machine-config-operator-failing': operatorFailing('machine-config'),
  'etcd-healthy': (context, values) => {
    const { outCount, state } = etcdHealthOf(context);
    if (outCount > 0 || operatorFailing('etcd')(context, values)) return false;
    return state === 'healthy' || state === 'restarting' || null;
  },
  'cluster-failing': ({ cluster: { operators, nodes, pools } }) =>
    [...operators, ...nodes, ...pools].some(({ health }) => health === 'bad') || (operators.length > 10 ? false : null),
  'node-csr-pending': ({ graph }) => {
    const requests = graph.objects(KINDS.csr);
    // The approver's operator lists all requests, so a gather that has it would have any that there were.
    const isWhole =
      requests.length > 0 ||
      graph.cluster.operators.some(
        ({ ref }) =>
          ref.name === 'machine-approver' && !graph.object(ref)?.partial && graph.reader.count(KINDS.pod) > 0,
      );
    return requests.some((request) => graph.standing(request).state === 'Pending') || (isWhole ? false : null);
  },
  'line-repeats': (_, { lines }) => (lines === undefined ? null : Number(lines) >= MANY_LINES),

  'upgrade-running': ({ cluster }) =>
    cluster.version?.history.length ? cluster.version.activity === 'upgrading' : null,
  'install-unfinished': (context) => {
    const { version, pools } = context.cluster;
    // A pool names its current config once all its nodes have reached one.
    const neverConfigured = ({ name, currentConfig, counts }: Pool): boolean =>
      name === 'master' && !currentConfig && counts.degraded > 0;
    if (pools.some(neverConfigured)) return true;
    return version?.history.length ? version.activity === 'installing' : isBootstrapping(context) || null;
  },
  bootstrapping: isBootstrapping,
  'cluster-exists': (context) => situationOf(context).api !== 'none',
  'cluster-is-openshift': (context) => !situationOf(context).isPlainKubernetes,
  'host-is-not-bootstrap': ({ pastedLines }, { node }) =>
    node
      ? !node.includes('bootstrap')
      : !pastedLines.some(({ text }) => /kubelet\.sh\[|Kubelet is running in standalone mode/.test(text)),
  'platform-is-vsphere': ({ cluster }) => (cluster.platform ? cluster.platform === 'VSphere' : null),

  /** A customer's own namespace may hold a quorum too, so this is never more than "not ruled out". */
  'namespace-is-not-platform': (_, { namespace }) =>
    /^(?:openshift-|kube-|rook-)/.test(namespace ?? '') ? false : null,

  /** As against an image of the release, the OS or an operator of the platform. */
  'image-is-of-workload': (context, { namespace, node, pod }) => {
    const { api, isPlainKubernetes } = situationOf(context);
    if (isPlainKubernetes || api === 'none') return isPlainKubernetes;
    return namespace ? !/^(?:openshift|kube)(?:-|$)/.test(namespace) : node && !pod ? false : null;
  },

  'api-is-not-platform': (_, { name }) => (/\.(?:openshift\.io|k8s\.io|coreos\.com)$/.test(name ?? '') ? false : null),

  'machine-is-not-master': (context, values) => negated(machineIsMaster(context, values)),

  'change-reaches-masters': (_, { culpritKind = '', culpritName = '', culpritNamespace }) =>
    culpritKind
      ? READ_BY_MASTERS.test(culpritKind) ||
        (culpritNamespace === 'openshift-config' && !/htpass|ldap|oauth|logo/.test(culpritName))
      : null,

  /** Cluster DNS has the tenth address of the service network. */
  'resolver-is-cluster-dns': ({ cluster }, { resolver }) => {
    const networks = cluster.serviceNetworks.length > 0 ? cluster.serviceNetworks : DEFAULT_SERVICE_NETWORKS;
    return networks.some((network) => {
      const base = network.split('/')[0] ?? '';
      return resolver === (base.includes(':') ? `${base}a` : base.replace(/\d+$/, (last) => String(Number(last) + 10)));
    });
  },
} satisfies Record<string, Fact>;

export type FactName = keyof typeof FACTS;
export const FACT_NAMES = Object.keys(FACTS) as FactName[];

const SHOW_UPDATE = `oc describe node {{node}} | grep machineconfiguration.openshift.io/`;

const COMMANDS: Partial<Record<FactName, string>> = {
  'node-update-failing': SHOW_UPDATE,
  'node-draining': SHOW_UPDATE,
  'node-not-ready': 'oc get node {{node}}',
  'node-is-worker': 'oc get node {{node}}',
  'node-configs-exist': `${SHOW_UPDATE}; oc get machineconfigs`,
  'machine-config-operator-failing': 'oc get clusteroperator machine-config',
  'machine-is-not-master': 'oc -n openshift-machine-api get machines.machine.openshift.io {{name}} --show-labels',
  'namespace-is-not-platform': 'oc -n {{namespace}} get pdb,pods -o wide',
  'api-is-not-platform': 'oc get apiservice {{name}}',
  'etcd-healthy': 'oc get clusteroperator etcd',
  'upgrade-running': 'oc adm upgrade',
  'install-unfinished': `oc get clusterversion version -o jsonpath='{.status.history[*].state}{"\\n"}'`,
  'platform-is-vsphere': `oc get infrastructure cluster -o jsonpath='{.status.platform}{"\\n"}'`,
};

/** The template of a command that shows on the live cluster whether the fact still holds. */
export function commandToCheck(fact: FactName): string | undefined {
  return COMMANDS[fact];
}

export function verdictOn(fact: FactName, context: Context, values: Values): Verdict {
  return verdictOf(FACTS[fact](context, values));
}

export function verdictOf(answer: boolean | null): Verdict {
  return answer === null ? 'unknown' : answer ? 'met' : 'not-met';
}

/** Met only if all are. */
export function combined(verdicts: Verdict[]): Verdict {
  return verdicts.includes('not-met') ? 'not-met' : verdicts.includes('unknown') ? 'unknown' : 'met';
}
