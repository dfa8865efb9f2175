import { KINDS, refTo, type Kind, type ObjectRef } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt, textMapAt } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { lineOf, readCollectedJson } from './collected-json.ts';

export interface Alert {
  name: string;
  labels: Record<string, string>;
  description: string;
  since: number | null;
  source: string;
  line: number;
}

export const ALERTS_PATH = /(?:^|\/)(?:monitoring\/prometheus\/rules|monitoring\/alerts|config\/alerts)\.json$/;

/** From Prometheus's rules in a must-gather, or Alertmanager's list in an Insights archive. Pending ones are left out. */
export function readFiringAlerts(reader: SnapshotReader): Alert[] {
  const file = readCollectedJson(reader, ALERTS_PATH);
  if (!file) return [];
  const ofRules = listAt(file.value, 'data', 'groups')
    .flatMap((group) => listAt(group, 'rules'))
    .flatMap((rule) => listAt(rule, 'alerts'))
    .filter((alert) => textAt(alert, 'state') === 'firing');
  const ofManager = listAt(file.value).filter((alert) => textAt(alert, 'status', 'state') === 'active');
  const lines = new Map<string, number>();
  return [...ofRules, ...ofManager].map((alert) => {
    const labels = textMapAt(alert, 'labels');
    const notes = textMapAt(alert, 'annotations');
    const name = labels.alertname ?? '';
    const line = lines.get(name) ?? lineOf(file, `"${name}"`);
    lines.set(name, line);
    return {
      name,
      labels,
      description: notes.description ?? notes.message ?? notes.summary ?? '',
      since: parseTime(textAt(alert, 'activeAt') || textAt(alert, 'startsAt')),
      source: file.source,
      line,
    };
  });
}

/** An alert is no object of the API, but it can stand in a chain of causes like one. */
export const ALERT: Kind = { group: 'prometheus', kind: 'Alert' };

export const alertRef = (name: string): ObjectRef => refTo(ALERT, name);

/** The label that names what an alert is about. `pod` is often only the exporter, so it comes last. */
const SUBJECT_LABELS: [label: string, kind: Kind][] = [
  ['deployment', KINDS.deployment],
  ['daemonset', KINDS.daemonSet],
  ['statefulset', KINDS.statefulSet],
  ['job_name', KINDS.job],
  ['persistentvolumeclaim', KINDS.claim],
  ['pod', KINDS.pod],
  ['service', KINDS.service],
];

export function subjectOfAlert({ name, labels }: Alert): ObjectRef | undefined {
  if (name.startsWith('ClusterOperator') && labels.name) return refTo(KINDS.operator, labels.name);
  const [label, kind] = SUBJECT_LABELS.find(([key]) => labels[key]) ?? [];
  return label && kind ? refTo(kind, labels[label] ?? '', labels.namespace) : undefined;
}
