import { Graph } from '../../graph/graph.ts';
import { readFiringAlerts, subjectOfAlert } from '../../objects/alerts.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import type { Statement } from './statement.ts';

/** These fire on every cluster until someone sets up notifications, or for ever. */
const ALWAYS_FIRING = ['Watchdog', 'AlertmanagerReceiversNotConfigured'];

export function alertStatements({ reader, cluster }: Graph): Statement[] {
  return readFiringAlerts(reader)
    .filter(({ name }) => !ALWAYS_FIRING.includes(name))
    .map((alert) => {
      const { name, labels, description, since, source, line } = alert;
      const { namespace, pod, severity, persistentvolumeclaim: claim } = labels;
      // The node exporter's alerts name the node as their instance.
      const node = labels.node ?? nodeNamed(cluster, labels.instance)?.name;
      return {
        place: 'alert',
        owner: { source, ref: null, line },
        about: subjectOfAlert(alert),
        field: [],
        text: `${name} is firing: ${description}`,
        since,
        values: {
          alert: name,
          ...(node && { node }),
          ...(namespace && { namespace }),
          ...(pod && { pod }),
          ...(claim && { claim }),
        },
        ceiling: severity === 'critical' || severity === 'warning' ? severity : 'info',
      };
    });
}
