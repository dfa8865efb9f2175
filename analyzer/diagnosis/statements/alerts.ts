import { KINDS, refTo, type Kind, type ObjectRef } from '../../manifests/refs.ts';
import { readFiringAlerts } from '../../objects/alerts.ts';
import type { SnapshotReader } from '../../snapshot/reader.ts';
import type { Statement } from './statement.ts';

/** These fire on every cluster until someone sets up notifications, or for ever. */
const ALWAYS_FIRING = ['Watchdog', 'AlertmanagerReceiversNotConfigured'];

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

function subjectOf(alert: string, labels: Record<string, string>): ObjectRef | undefined {
  if (alert.startsWith('ClusterOperator') && labels.name) return refTo(KINDS.operator, labels.name);
  const [label, kind] = SUBJECT_LABELS.find(([key]) => labels[key]) ?? [];
  return label && kind ? refTo(kind, labels[label] ?? '', labels.namespace) : undefined;
}

export function alertStatements(reader: SnapshotReader): Statement[] {
  return readFiringAlerts(reader)
    .filter(({ name }) => !ALWAYS_FIRING.includes(name))

    .map(({ name, labels, labels: { node, namespace, pod, severity }, description, since, source, line }) => ({
      place: 'alert',
      owner: { source, ref: null, line },
      about: subjectOf(name, labels),
      field: [],
      text: `${name} is firing: ${description}`,
      since,
      values: { alert: name, ...(node && { node }), ...(namespace && { namespace }), ...(pod && { pod }) },
      ceiling: severity === 'critical' || severity === 'warning' ? severity : 'info',
    }));
}
