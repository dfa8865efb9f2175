import type { Located } from '../manifests/refs.ts';
import { readFiringAlerts } from '../objects/alerts.ts';
import { conditionHealth, conditionOf, type Condition } from '../objects/conditions.ts';
import { configHash } from '../objects/configs.ts';
import type { ClusterNode } from '../objects/nodes.ts';
import { shortVersion } from '../objects/version.ts';
import { MINUTE } from '../text/time.ts';
import { LANES, moment, ongoing, type Lane, type NewEntry } from './entry.ts';
import { precisionOf, type TimelineSource } from './source.ts';

const CREATED = ['metadata', 'creationTimestamp'];
const OPERATOR_CONDITIONS = new Set(['Available', 'Progressing', 'Degraded', 'Upgradeable']);
const VERSION_CONDITIONS = new Set(['Available', 'Failing', 'Upgradeable', 'ReleaseAccepted']);
/** Both fire on every cluster by design. */
const STANDING_ALERTS = new Set(['Watchdog', 'AlertmanagerReceiversNotConfigured']);

/** What the version, the operators, the pools, the nodes and the alerts say of their own past. */
export function clusterEntries(source: TimelineSource): NewEntry[] {
  const { version, operators, pools, nodes } = source.graph.cluster;
  const conditions = (lane: Lane, name: string, owner: Owner, isShown: (condition: Condition) => boolean): NewEntry[] =>
    owner.conditions.filter(isShown).flatMap((condition) => conditionEntry(source, lane, name, owner, condition) ?? []);
  return [
    ...upgradeEntries(source),
    ...(version ? conditions('upgrade', 'Cluster version', version, ({ type }) => VERSION_CONDITIONS.has(type)) : []),
    ...renderedEntries(source),
    // Updated only mirrors Updating.
    ...pools.flatMap((pool) => conditions('pools', `Pool ${pool.name}`, pool, ({ type }) => type !== 'Updated')),
    ...operators.flatMap((operator) =>
      conditions('operators', operator.name, operator, ({ type }) => OPERATOR_CONDITIONS.has(type)),
    ),
    ...nodes.flatMap((node) => [
      ...nodeEntries(source, node),
      ...conditions('nodes', node.name, node, (condition) => saysMoreThanReady(node, condition)),
    ]),
    ...alertEntries(source),
  ];
}

type Owner = Located & { conditions: Condition[] };

/** A condition has just its last transition. What came before it is unknown, so a sound one is a moment, not a span. */
function conditionEntry(
  source: TimelineSource,
  lane: Lane,
  name: string,
  owner: Owner,
  condition: Condition,
): NewEntry | null {
  const { type, status, since, reason, message, index } = condition;
  if (since === null || !status) return null;
  const health = conditionHealth(condition);
  return {
    lane,
    row: name,
    ...(health === 'ok' || health === 'unknown' ? moment(since) : ongoing(since)),
    health,
    title: `${name}: ${type}=${status}`,
    detail: message || reason,
    object: owner.ref,
    ...precisionOf(source, owner, ['status', 'conditions', index, 'lastTransitionTime']),
    ...(health === 'bad' || health === 'busy' ? { isOnset: true } : {}),
  };
}

/** A kubelet that starts or falls silent sets all of its conditions at once. */
function saysMoreThanReady(node: ClusterNode, condition: Condition): boolean {
  if (condition.type === 'Ready' || conditionHealth(condition) === 'bad') return true;
  const together = [node.createdAt, conditionOf(node, 'Ready')?.since ?? null];
  return !together.some((time) => time !== null && Math.abs(time - (condition.since ?? time)) < 2 * MINUTE);
}

function nodeEntries(source: TimelineSource, node: ClusterNode): NewEntry[] {
  const { name, ref, createdAt, cordoned, cordonedSince } = node;
  const common = { lane: 'nodes', row: name, object: ref, detail: '' } as const;
  const entries: NewEntry[] = [];
  if (createdAt !== null) {
    const precision = precisionOf(source, node, CREATED);
    entries.push({ ...common, ...moment(createdAt), ...precision, health: 'ok', title: `${name} joined the cluster` });
  }
  if (cordoned && cordonedSince !== null)
    entries.push({ ...common, ...ongoing(cordonedSince), health: 'warn', title: `${name} is cordoned`, isOnset: true });
  return entries;
}

function upgradeEntries({ graph: { cluster } }: TimelineSource): NewEntry[] {
  const { version } = cluster;
  if (!version) return [];
  return version.history.flatMap(({ version: target, completed, startedAt, completedAt }, position): NewEntry[] => {
    if (startedAt === null) return [];
    const previous = version.history[position + 1];
    const isRunning = position === 0 && !completed;
    const name = shortVersion(target) || 'an unnamed release';
    const extent = isRunning
      ? ongoing(startedAt)
      : completedAt === null
        ? moment(startedAt)
        : ({ shape: 'span', at: startedAt, until: Math.max(startedAt, completedAt) } as const);
    return [
      {
        lane: 'upgrade',
        row: LANES.upgrade,
        ...extent,
        health: isRunning ? 'busy' : completed ? 'ok' : 'warn',
        title: previous ? `Upgrade to ${name}` : `Installation of ${name}`,
        detail: isRunning
          ? (conditionOf(version, 'Progressing')?.message ?? '')
          : completed
            ? 'Completed.'
            : 'It never completed: the next upgrade replaced it.',
        object: version.ref,
        ...(previous ? { isOnset: true } : {}),
      },
    ];
  });
}

function renderedEntries(source: TimelineSource): NewEntry[] {
  const rendered = source.graph.cluster.configs
    .flatMap((config) => (config.rendered && config.createdAt !== null ? { config, at: config.createdAt } : []))
    .sort((a, b) => a.at - b.at);
  return [...Map.groupBy(rendered, ({ config }) => config.role)].flatMap(([pool, ofPool]) =>
    ofPool.map(({ config, at }, position): NewEntry => {
      const previous = ofPool[position - 1]?.config;
      return {
        lane: 'pools',
        row: pool ? `Pool ${pool}` : 'Other configs',
        ...moment(at),
        health: 'busy',
        title: `Config ${configHash(config.name)} rendered${pool ? ` for pool ${pool}` : ''}`,
        detail: config.name,
        object: config.ref,
        isOnset: true,
        ...precisionOf(source, config, CREATED),
        ...(previous?.hasSpec && config.hasSpec ? { configs: { from: previous.name, to: config.name } } : {}),
      };
    }),
  );
}

function alertEntries({ reader }: TimelineSource): NewEntry[] {
  return readFiringAlerts(reader).flatMap(({ name, labels, description, since, source, line }): NewEntry[] => {
    if (since === null || STANDING_ALERTS.has(name)) return [];
    const health = labels.severity === 'critical' ? 'bad' : labels.severity === 'warning' ? 'warn' : 'unknown';
    const title = `Alert ${name}`;
    return [
      { lane: 'alerts', row: name, ...ongoing(since), health, title, detail: description, place: { source, line } },
    ];
  });
}
