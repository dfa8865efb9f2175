import { readFiringAlerts } from '../../objects/alerts.ts';
import type { SnapshotReader } from '../../snapshot/reader.ts';
import type { Statement } from './statement.ts';

/** These fire on every cluster until someone sets up notifications, or for ever. */
const ALWAYS_FIRING = ['Watchdog', 'AlertmanagerReceiversNotConfigured'];

export function alertStatements(reader: SnapshotReader): Statement[] {
  return readFiringAlerts(reader)
    .filter(({ name }) => !ALWAYS_FIRING.includes(name))
    .map(({ name, labels: { node, namespace, pod, severity }, description, since, source, line }) => ({
      place: 'alert',
      owner: { source, ref: null, line },
      field: [],
      text: `${name} is firing: ${description}`,
      since,
      values: { alert: name, ...(node && { node }), ...(namespace && { namespace }), ...(pod && { pod }) },
      ceiling: severity === 'critical' || severity === 'warning' ? severity : 'info',
    }));
}
