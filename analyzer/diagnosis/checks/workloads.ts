import { KINDS, refTo } from '../../manifests/refs.ts';
import { readBudget } from '../../objects/budget.ts';
import { lastRunOf } from '../../objects/pod.ts';
import { listAt, textAt } from '../../text/json.ts';
import { MINUTE, parseTime } from '../../text/time.ts';
import type { Context } from '../context.ts';
import { severityOfGate } from '../paste/pasted.ts';
import { fieldEvidence, type Sign } from '../sign.ts';
import { valuesOfRef } from '../statements/statement.ts';
import { valuesOf } from '../statements/troubles.ts';

const USUAL_CLEANUP = 5 * MINUTE;

export function podOutOfMemory({ pods }: Context): Sign[] {
  return pods.flatMap((pod) =>
    pod.failing.flatMap((container) => {
      const run = lastRunOf(container);
      if (run?.reason !== 'OOMKilled') return [];
      const evidence = [fieldEvidence(pod, [...run.field, 'reason'], run.reason, run.reason)];
      return [{ values: { ...valuesOf(pod), container: container.name }, evidence, since: pod.since }];
    }),
  );
}

export function podStuckTerminating({ pods, graph }: Context): Sign[] {
  const field = ['metadata', 'deletionTimestamp'];
  // A table does not say for how long a pod has been terminating.
  return pods
    .filter(
      ({ deletionDue, partial }) => deletionDue !== null && (graph.now ?? 0) - deletionDue > USUAL_CLEANUP && !partial,
    )
    .map((pod) => ({
      values: valuesOf(pod),
      evidence: [fieldEvidence(pod, field, textAt(pod.body, ...field))],
      since: pod.deletionDue,
    }));
}

/** Only budgets that refuse even when all their pods are healthy. Others are at their limit for a while. */
export function budgetAllowsNoEviction({ reader, cluster, graph }: Context): Sign[] {
  const isDraining = cluster.nodes.some(({ update }) => update.drainPending);
  return reader.objects(KINDS.budget).flatMap((budget): Sign[] => {
    const { allowed, forbidsAll } = readBudget(budget);
    // A single node is never drained.
    if (allowed !== 0 || !forbidsAll || cluster.nodes.length === 1) return [];
    return [
      {
        values: valuesOfRef(budget.ref),
        evidence: [fieldEvidence(budget, ['status', 'disruptionsAllowed'], 'disruptionsAllowed: 0')],
        since: null,
        severity: isDraining ? 'warning' : severityOfGate(graph, budget.ref),
      },
    ];
  });
}

/** A service whose endpoints were not collected proves nothing. */
export function webhookWithoutEndpoints({ reader }: Context): Sign[] {
  return [KINDS.validatingWebhook, KINDS.mutatingWebhook]
    .flatMap((kind) => reader.objects(kind))
    .flatMap((configuration) =>
      listAt(configuration.body, 'webhooks').flatMap((hook, index): Sign[] => {
        const service = (field: string): string => textAt(hook, 'clientConfig', 'service', field);
        const endpoints = reader.object(refTo(KINDS.endpoints, service('name'), service('namespace')));
        if (!endpoints || textAt(hook, 'failurePolicy') === 'Ignore') return [];
        if (listAt(endpoints.body, 'subsets').some((subset) => listAt(subset, 'addresses').length > 0)) return [];
        const changed = ['metadata', 'annotations', 'endpoints.kubernetes.io/last-change-trigger-time'];
        const target = `${service('namespace')}/${service('name')}`;
        return [
          {
            values: { webhook: textAt(hook, 'name'), namespace: service('namespace'), service: service('name') },
            evidence: [
              fieldEvidence(configuration, ['webhooks', index, 'clientConfig', 'service'], target),
              fieldEvidence(endpoints, ['subsets'], 'no ready address'),
            ],
            since: parseTime(textAt(endpoints.body, ...changed)),
          },
        ];
      }),
    );
}
