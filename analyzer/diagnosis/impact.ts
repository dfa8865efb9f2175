import { isAnyKind, isKind, KINDS, type ObjectRef } from '../manifests/refs.ts';
import { readReplicas, REPLICATED_KINDS } from '../objects/workload.ts';
import { Survey } from './survey.ts';

/** Without these there are no routes, no logins, no API, no etcd quorum, or no names or network for pods. */
const VITAL_OPERATORS = [
  'ingress',
  'authentication',
  'kube-apiserver',
  'openshift-apiserver',
  'etcd',
  'dns',
  'network',
];
const VITAL_WORKLOADS = [
  'openshift-ingress/router-default',
  'openshift-authentication/oauth-openshift',
  'openshift-oauth-apiserver/apiserver',
  'openshift-apiserver/apiserver',
  'openshift-dns/dns-default',
  'openshift-ovn-kubernetes/ovnkube-node',
  'openshift-sdn/sdn',
];

/** Whether one of these objects is vital, and is unavailable or has no pod left. */
export function isOutage(refs: ObjectRef[], survey: Survey): boolean {
  return refs.some((ref) => {
    const standing = survey.at(ref)?.standing;
    if (isKind(ref, KINDS.operator)) return VITAL_OPERATORS.includes(ref.name) && standing?.state === 'Unavailable';
    const isVital = isAnyKind(ref, ...REPLICATED_KINDS) && VITAL_WORKLOADS.includes(`${ref.namespace}/${ref.name}`);
    const workload = isVital ? survey.graph.object(ref) : null;
    return workload !== null && readReplicas(workload).ready === 0;
  });
}
