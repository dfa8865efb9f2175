import { nodeNamed } from '../cluster/cluster.ts';
import { failingConditions } from '../cluster/conditions.ts';
import type { ClusterNode } from '../cluster/nodes.ts';
import type { Verdict } from './finding.ts';
import type { Context } from './observation.ts';
import type { Values } from './template.ts';

/** A question about the snapshot. Null means that the snapshot cannot answer it. */
type Fact = (context: Context, values: Values) => boolean | null;

const DEFAULT_SERVICE_NETWORKS = ['172.30.0.0/16', 'fd02::/112'];

/** Asks about the node at hand, or about any node if none is named. */
function ofNode(test: (node: ClusterNode) => boolean): Fact {
  return ({ cluster }, values) => {
    if (!values.node) return cluster.nodes.length === 0 ? null : cluster.nodes.some(test);
    const node = nodeNamed(cluster, values.node);
    return node ? test(node) : null;
  };
}

function configIsHeld({ cluster }: Context, name: string | undefined): boolean | null {
  // Without the base fragments this is a selection of configs, and absence proves nothing.
  const isFullList = cluster.configs.some((config) => config.name.startsWith('00-'));
  return cluster.configs.some((config) => config.name === name) || (isFullList && name ? false : null);
}

const negated = (answer: boolean | null): boolean | null => (answer === null ? null : !answer);

const FACTS = {
  'node-update-failing': ofNode((node) => node.update.phase === 'Failed'),
  'node-not-ready': ofNode((node) => !node.ready),
  'node-draining': ofNode(
    (node) => node.update.drainPending || (node.update.phase === 'Failed' && /drain/i.test(node.update.reason)),
  ),

  'other-masters-ready': ({ cluster }, values) => {
    const node = nodeNamed(cluster, values.node);
    if (!node) return null;
    if (!node.isMaster) return true;
    const others = cluster.nodes.filter((other) => other.isMaster && other !== node);
    return others.some((other) => !other.ready) ? false : others.length >= 2 || null;
  },

  'masters-ready': ({ cluster }) => {
    const masters = cluster.nodes.filter((node) => node.isMaster);
    return masters.length === 0 ? null : masters.every((node) => node.ready);
  },

  'node-configs-exist': (context, { node }) => {
    const update = nodeNamed(context.cluster, node)?.update;
    const answers = [configIsHeld(context, update?.currentConfig), configIsHeld(context, update?.desiredConfig)];
    return answers.includes(false) ? false : answers.includes(null) ? null : true;
  },
  'config-is-absent': (context, { config }) => negated(configIsHeld(context, config)),

  'machine-config-failing': ({ cluster, statements }) => {
    const failing = statements.some(
      ({ place, values }) => place === 'controller-config' || place === 'pool' || values.operator === 'machine-config',
    );
    return failing || (cluster.operators.some(({ name }) => name === 'machine-config') ? false : null);
  },
  'machine-config-operator-failing': ({ cluster }) => {
    const operator = cluster.operators.find(({ name }) => name === 'machine-config');
    return operator ? failingConditions(operator).length > 0 : null;
  },

  'upgrade-running': ({ cluster }) => (cluster.version ? cluster.version.activity === 'upgrading' : null),
  'install-unfinished': ({ cluster }) =>
    cluster.version?.history.length ? cluster.version.activity === 'installing' : null,
  'platform-is-vsphere': ({ cluster }) => (cluster.platform ? cluster.platform === 'VSphere' : null),

  /** A customer's own namespace may hold a quorum too, so this is never more than "not ruled out". */
  'namespace-is-not-platform': (_, { namespace }) =>
    /^(?:openshift-|kube-|rook-)/.test(namespace ?? '') ? false : null,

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

export function verdictOn(fact: FactName, context: Context, values: Values): Verdict {
  const answer = FACTS[fact](context, values);
  return answer === null ? 'unknown' : answer ? 'met' : 'not-met';
}

/** Met only if all are. */
export function combined(verdicts: Verdict[]): Verdict {
  return verdicts.includes('not-met') ? 'not-met' : verdicts.includes('unknown') ? 'unknown' : 'met';
}
