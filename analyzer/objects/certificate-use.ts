import { KINDS, refTo, type ObjectRef } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt } from '../text/json.ts';

const STATIC_POD_NAMESPACE = /^openshift-(?:etcd|kube-apiserver|kube-controller-manager|kube-scheduler)(?:-operator)?$/;
/** A revision has no leading zero, unlike the API server's `user-serving-cert-000`. */
const REVISION_OR_OTHER_SIGNER = /-[1-9]\d*$|^(?:old|next)-/;
/** Named after its node, and so often ending in a number too. */
const OF_ETCD_MEMBER = /^etcd-(?:peer|serving-metrics|serving)-(.+)/;
const ONE_OF_A_SERIES = /-\d+$|^(?:old|next)-/;

/** What the platform keeps but does not use: a static pod's revision, another signer, or a removed etcd member's. */
export function isSpareSecret(reader: SnapshotReader, { namespace, name }: ObjectRef): boolean {
  if (!STATIC_POD_NAMESPACE.test(namespace)) return false;
  const node = OF_ETCD_MEMBER.exec(name)?.[1];
  if (node === undefined) return REVISION_OR_OTHER_SIGNER.test(name);
  return reader.count(KINDS.node) > 0 && !reader.object(refTo(KINDS.node, node));
}

/** Customers leave `wildcard-2024` beside its successor, so such a name counts only if something asks for it. */
export function isSecretInUse(reader: SnapshotReader, ref: ObjectRef): boolean {
  if (STATIC_POD_NAMESPACE.test(ref.namespace)) return !isSpareSecret(reader, ref);
  return !ONE_OF_A_SERIES.test(ref.name) || isAskedFor(reader, ref);
}

function isAskedFor(reader: SnapshotReader, { namespace, name }: ObjectRef): boolean {
  const mounted = reader
    .filteredObjects(KINDS.pod, (text) => text.includes(name), namespace)
    .flatMap(({ body }) => listAt(body, 'spec', 'volumes').map((volume) => textAt(volume, 'secret', 'secretName')));
  return [...mounted, ...secretsInSettings(reader, namespace)].includes(name);
}

function secretsInSettings(reader: SnapshotReader, namespace: string): string[] {
  if (namespace === 'openshift-ingress')
    return reader
      .objects(KINDS.ingressController)
      .map(({ body }) => textAt(body, 'spec', 'defaultCertificate', 'name'));
  if (namespace !== 'openshift-config') return [];
  const apiServer = reader.object(refTo(KINDS.apiServerSettings, 'cluster'))?.body;
  const ingress = reader.object(refTo(KINDS.ingressSettings, 'cluster'))?.body;
  return [
    ...listAt(apiServer, 'spec', 'servingCerts', 'namedCertificates').map((named) =>
      textAt(named, 'servingCertificate', 'name'),
    ),
    ...listAt(ingress, 'spec', 'componentRoutes').map((route) => textAt(route, 'servingCertKeyPairSecret', 'name')),
  ];
}
