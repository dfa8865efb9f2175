import { KINDS, refTo, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { matchesSelector, readSelector } from '../objects/selectors.ts';
import { podLabelsOf, templateField } from '../objects/workload.ts';
import { listAt, textAt, textMapAt, textsAt, valueAt } from '../text/json.ts';
import type { Target } from './edge.ts';
import { ObjectIndex } from './object-index.ts';

export const SCC_ANNOTATION = ['metadata', 'annotations', 'openshift.io/scc'];
export const WEBHOOK_KINDS: Kind[] = [KINDS.validatingWebhook, KINDS.mutatingWebhook];

/** What has a say in whether a pod, or a workload's pods, may be created. */
export function admittersOf(object: KubeObject, index: ObjectIndex): Target[] {
  const { ref, body } = object;
  if (!templateField(ref)) return [];
  const namespace = refTo(KINDS.namespace, ref.namespace);
  const [labels, scc] = [
    textMapAt(index.object(namespace)?.body, 'metadata', 'labels'),
    textAt(body, ...SCC_ANNOTATION),
  ];
  const coversPod = (hook: unknown): boolean =>
    listAt(hook, 'rules').some(
      (rule) =>
        textsAt(rule, 'resources').some((resource) => resource === 'pods' || resource === '*') &&
        textsAt(rule, 'operations').some((operation) => operation === 'CREATE' || operation === '*'),
    ) &&
    matchesSelector(readSelector(valueAt(hook, 'namespaceSelector')), labels) &&
    matchesSelector(readSelector(valueAt(hook, 'objectSelector')), podLabelsOf(object));
  const known = (role: string, refs: ObjectRef[]): Target[] => refs.map((to) => ({ role, to, field: null }));
  const webhooks = WEBHOOK_KINDS.flatMap((kind) => index.objects(kind)).filter((configuration) =>
    listAt(configuration.body, 'webhooks').some(coversPod),
  );
  return [
    ...(scc ? [{ role: 'SCC', to: refTo(KINDS.scc, scc), field: SCC_ANNOTATION }] : []),
    ...known('Quota', index.refs(KINDS.quota, ref.namespace)),
    ...known('LimitRange', index.refs(KINDS.limitRange, ref.namespace)),
    ...known(
      'Webhook',
      webhooks.map((configuration) => configuration.ref),
    ),
    ...known('Pod security', labels['pod-security.kubernetes.io/enforce'] ? [namespace] : []),
  ];
}
