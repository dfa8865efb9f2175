import { KINDS, MCO, refTo } from '../../manifests/refs.ts';
import { textAt } from '../../text/json.ts';
import type { Context } from '../context.ts';
import { verdictOn } from '../facts.ts';
import { fieldEvidence, type Sign } from '../observation.ts';

/** Only objects that are failing count: an archive can lose a file, but a daemon that is content has its config. */
export function renderedConfigMissing(context: Context): Sign[] {
  const isAbsent = (config: string): boolean => verdictOn('config-is-absent', context, { config }) === 'met';
  const ofNodes = context.cluster.nodes
    .filter((node) => node.update.phase === 'Failed')
    .flatMap((node) =>
      (['currentConfig', 'desiredConfig'] as const)
        .filter((key) => isAbsent(node.update[key]))
        .map((key) => ({
          values: { node: node.name, config: node.update[key] },
          evidence: [
            fieldEvidence(node, ['metadata', 'annotations', `${MCO}/${key}`], node.update[key], node.update[key]),
          ],
          since: null,
        })),
    );
  const ofPools = context.cluster.pools
    .filter(
      (pool) => pool.health === 'bad' && pool.counts.updated < pool.counts.machines && isAbsent(pool.currentConfig),
    )
    .map((pool) => ({
      values: { pool: pool.name, config: pool.currentConfig },
      evidence: [fieldEvidence(pool, ['status', 'configuration', 'name'], pool.currentConfig, pool.currentConfig)],
      since: null,
    }));
  return [...ofNodes, ...ofPools];
}

export function bootstrapConfigMissing(context: Context): Sign[] {
  if (context.cluster.version?.activity !== 'installing') return [];
  return renderedConfigMissing(context).filter(({ values }) => values.config?.startsWith('rendered-master-'));
}

export function noProxyEmptyEtcdDomain({ reader }: Context): Sign[] {
  const proxy = reader.object(refTo(KINDS.proxy, 'cluster'));
  const noProxy = textAt(proxy?.body, 'status', 'noProxy');
  const entries = noProxy
    .split(',')
    .filter((entry) => /^etcd-\d+\.$/.test(entry))
    .join(',');
  if (!proxy || !entries) return [];
  return [
    { values: { entries }, evidence: [fieldEvidence(proxy, ['status', 'noProxy'], noProxy, entries)], since: null },
  ];
}
