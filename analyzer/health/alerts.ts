import { KINDS, refTo, uniqueRefs, type Kind, type ObjectRef } from '../manifests/refs.ts';
import { ALERTS_PATH } from '../objects/alerts.ts';
import { lineOf, readCollectedJson, type CollectedJson } from '../objects/collected-json.ts';
import type { Health } from '../objects/conditions.ts';
import { isSecretKey, MASK, maskSecrets } from '../redaction/mask.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, numberAt, textAt, textMapAt, valueAt } from '../text/json.ts';
import { parseTime, SECOND } from '../text/time.ts';
import { compareText, shortened } from '../text/words.ts';
import { readSamples } from './metrics.ts';

const STATES = ['Firing', 'Pending', 'Inhibited', 'Silenced'] as const;
const SEVERITIES = ['critical', 'warning', 'info'];

export interface AlertRow {
  /** Tells it from the other alerts. */
  name: string;
  alert: string;
  state: (typeof STATES)[number];
  severity: string;
  health: Health;
  since: number | null;
  summary: string;
  description: string;
  runbook: string;
  labels: Record<string, string>;
  /** The rule's expression, and how long it must hold before the alert fires. */
  query: string;
  wait: number | null;
  /** Those that its labels name and the snapshot holds. */
  objects: ObjectRef[];
  source: string;
  line: number;
}

export interface AlertReport {
  /** False if the snapshot says nothing of alerts, which is not the same as none firing. */
  isCollected: boolean;
  /** What the collector said instead. */
  failure: { source: string; text: string } | null;
  /** Null where only active alerts were collected. */
  ruleCount: number | null;
  brokenRules: { name: string; error: string }[];
  alerts: AlertRow[];
}

const KIND_BY_LABEL: Record<string, Kind> = {
  pod: KINDS.pod,
  deployment: { group: 'apps', kind: 'Deployment' },
  daemonset: { group: 'apps', kind: 'DaemonSet' },
  statefulset: { group: 'apps', kind: 'StatefulSet' },
  job_name: { group: 'batch', kind: 'Job' },
  poddisruptionbudget: { group: 'policy', kind: 'PodDisruptionBudget' },
  persistentvolumeclaim: { group: '', kind: 'PersistentVolumeClaim' },
};

export function readAlerts(reader: SnapshotReader): AlertReport {
  const file = readCollectedJson(reader, ALERTS_PATH);
  const silenced = readCollectedJson(reader, /(?:^|\/)config\/silenced_alerts\.json$/);
  const hasRules = Array.isArray(valueAt(file?.value, 'data', 'groups'));
  const isListed = hasRules || Array.isArray(file?.value);
  const rules = listAt(file?.value, 'data', 'groups').flatMap((group) => listAt(group, 'rules'));
  const lines = new Map<string, number>();
  const placeIn = (own: CollectedJson, alert: unknown): { source: string; line: number } => {
    const name = textAt(alert, 'labels', 'alertname');
    const line = lines.get(own.source + name) ?? lineOf(own, `"${name}"`);
    lines.set(own.source + name, line);
    return { source: own.source, line };
  };
  const rows = [
    ...rules.flatMap((rule) =>
      listAt(rule, 'alerts').flatMap((alert) => (file ? [rowOf(reader, alert, placeIn(file, alert), rule)] : [])),
    ),
    ...[file, silenced].flatMap((own) =>
      own ? listAt(own.value).map((alert) => rowOf(reader, alert, placeIn(own, alert))) : [],
    ),
    // Before Insights collected Alertmanager's list, it had only this metric.
    ...(isListed ? [] : readSamples(reader, 'ALERTS')).map(({ labels: { alertstate, ...labels }, source, line }) =>
      rowOf(reader, { labels, state: alertstate }, { source, line }),
    ),
  ];
  const rank = ({ severity }: AlertRow): number =>
    SEVERITIES.includes(severity) ? SEVERITIES.indexOf(severity) : SEVERITIES.length;
  const alerts = [...new Map(rows.map((row) => [row.name, row])).values()].sort(
    (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || rank(a) - rank(b) || compareText(a.name, b.name),
  );
  const isCollected = isListed || alerts.length > 0;
  return {
    isCollected,
    failure: isCollected ? null : failureOf(reader),
    ruleCount: hasRules ? rules.filter((rule) => textAt(rule, 'type') !== 'recording').length : null,
    brokenRules: rules
      .filter((rule) => textAt(rule, 'health') === 'err')
      .map((rule) => ({ name: textAt(rule, 'name'), error: maskSecrets(textAt(rule, 'lastError')) })),
    alerts,
  };
}

function rowOf(
  reader: SnapshotReader,
  alert: unknown,
  place: { source: string; line: number },
  rule?: unknown,
): AlertRow {
  const stated = Object.entries(textMapAt(alert, 'labels')).sort(([a], [b]) => compareText(a, b));
  const {
    alertname = '',
    severity = '',
    ...labels
  } = Object.fromEntries(
    stated.map(([name, value]) => [name, isSecretKey(name, value) && name !== 'secret' ? MASK : maskSecrets(value)]),
  );
  const note = (name: string): string => maskSecrets(textAt(alert, 'annotations', name)).trim();
  const state = stateOf(alert);
  const wait = numberAt(rule, 'duration');
  return {
    ...place,
    name: [alertname, severity, state, ...Object.entries(labels).flat()].join(' '),
    alert: alertname,
    state,
    severity,
    health: state !== 'Firing' ? 'unknown' : severity === 'critical' ? 'bad' : severity === 'warning' ? 'warn' : 'busy',
    since: parseTime(textAt(alert, 'activeAt') || textAt(alert, 'startsAt')),
    summary: note('summary'),
    description: note('description') || note('message'),
    runbook: note('runbook_url'),
    labels,
    query: maskSecrets(textAt(rule, 'query')),
    wait: wait === null ? null : wait * SECOND,
    objects: objectsNamedBy(alertname, labels).filter((ref) => reader.object(ref) !== null),
  };
}

function stateOf(alert: unknown): AlertRow['state'] {
  if (textAt(alert, 'state') === 'pending') return 'Pending';
  if (textAt(alert, 'status', 'state') !== 'suppressed') return 'Firing';
  return listAt(alert, 'status', 'silencedBy').length > 0 ? 'Silenced' : 'Inhibited';
}

function objectsNamedBy(alert: string, labels: Record<string, string>): ObjectRef[] {
  const { name, node, instance, pool, namespace } = labels;
  return uniqueRefs([
    ...(name && alert.startsWith('ClusterOperator') ? [refTo(KINDS.operator, name)] : []),
    ...[node, instance].flatMap((own) => (own ? [refTo(KINDS.node, own)] : [])),
    ...(pool ? [refTo(KINDS.pool, pool)] : []),
    ...Object.entries(KIND_BY_LABEL).flatMap(([label, kind]) =>
      labels[label] ? [refTo(kind, labels[label], namespace)] : [],
    ),
  ]);
}

function failureOf(reader: SnapshotReader): AlertReport['failure'] {
  for (const { source, size } of reader.files()) {
    const isReport = /(?:^|\/)monitoring\/(?:prometheus\/rules|alerts?)\.(?:stderr|json)$/.test(source);
    const text = isReport && size > 0 ? reader.readText(source)?.trim() : '';
    if (text) return { source, text: shortened(maskSecrets(text.slice(0, 10_000)), 400) };
  }
  return null;
}
