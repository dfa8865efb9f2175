import { KINDS, refTo } from '../../manifests/refs.ts';
import { listAt, numberAt, textAt } from '../../text/json.ts';
import { MINUTE, parseTime } from '../../text/time.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../observation.ts';
import { valuesOfPod } from '../statements/pods.ts';
import { valuesOfRef } from '../statements/statement.ts';

const USUAL_CLEANUP = 5 * MINUTE;

export function podOutOfMemory({ pods }: Context): Sign[] {
  return pods.flatMap((pod) =>
    pod.containers
      .filter(({ ended }) => ended.reason === 'OOMKilled')
      .map(({ name, field, ended }) => ({
        values: { ...valuesOfPod(pod), container: name },
        evidence: [fieldEvidence(pod, [...field, ended.state, 'terminated', 'reason'], ended.reason, ended.reason)],
        since: pod.since,
      })),
  );
}

export function podStuckTerminating({ pods, reader, cluster }: Context): Sign[] {
  const now = cluster.collected?.at ?? 0;
  const field = ['metadata', 'deletionTimestamp'];
  // A table does not say for how long a pod has been terminating.
  return pods
    .filter(
      ({ deletionDue, ref }) =>
        deletionDue !== null && now - deletionDue > USUAL_CLEANUP && !reader.pastedField(ref, field),
    )
    .map((pod) => ({
      values: valuesOfPod(pod),
      evidence: [fieldEvidence(pod, field, textAt(reader.object(pod.ref)?.body, ...field))],
      since: pod.deletionDue,
    }));
}

/** Only budgets that refuse even when all their pods are healthy. Others are at their limit for a while. */
export function budgetAllowsNoEviction({ reader, cluster }: Context): Sign[] {
  const isDraining = cluster.nodes.some(({ update }) => update.drainPending);
  return reader.objects(KINDS.budget).flatMap((budget): Sign[] => {
    const count = (field: string): number | null => numberAt(budget.body, 'status', field);
    const [expected, desired] = [count('expectedPods'), count('desiredHealthy')];
    const forbidsAll = /^0%?$/.test(textAt(budget.body, 'spec', 'maxUnavailable'));
    const demandsAll = expected !== null && desired !== null ? expected > 0 && desired === expected : forbidsAll;
    // A single node is never drained.
    if (count('disruptionsAllowed') !== 0 || !demandsAll || cluster.nodes.length === 1) return [];
    return [
      {
        values: valuesOfRef(budget.ref),
        evidence: [fieldEvidence(budget, ['status', 'disruptionsAllowed'], 'disruptionsAllowed: 0')],
        since: null,
        severity: isDraining || reader.pastedField(budget.ref, []) ? 'warning' : 'info',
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
