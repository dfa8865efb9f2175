import { expect, test } from 'vitest';
import type { TestCluster } from '../../support/cluster.ts';
import { alarms } from '../../support/library.ts';
import { diagnoseCluster } from '../../support/memory-snapshot.ts';
import { addCertificate, addObject, addPod } from '../../support/workloads.ts';

const DAY = 24 * 60;

function titlesWithExpired(secret: string, change: (cluster: TestCluster) => unknown = () => {}) {
  const analysis = diagnoseCluster((cluster) => {
    addCertificate(cluster, secret, 90 * DAY, -DAY);
    change(cluster);
  });
  return alarms(analysis).map(({ title }) => title);
}

const expired = (secret: string) => [`The certificate in secret ${secret} has expired`];

test.each([
  'openshift-etcd/etcd-peer-master-0',
  'openshift-etcd/etcd-serving-master-1',
  'openshift-etcd/etcd-serving-metrics-master-2',
  'openshift-kube-apiserver/user-serving-cert-000',
])('%s is in use, although its name ends in a number', (secret) => {
  expect(titlesWithExpired(secret)).toEqual(expired(secret));
});

test.each([
  'openshift-kube-apiserver/etcd-client-10',
  'openshift-kube-apiserver/user-serving-cert-000-7',
  'openshift-kube-controller-manager-operator/next-csr-signer',
  'openshift-etcd/etcd-peer-master-9',
  'openshift-etcd/etcd-serving-replaced.example.com',
  'openshift-ingress/wildcard-2024',
  'openshift-config/old-api',
])('%s is left over, and gives no warning', (secret) => {
  expect(titlesWithExpired(secret)).toEqual([]);
});

const USERS: Record<string, (cluster: TestCluster, name: string) => unknown> = {
  'openshift-ingress/wildcard-2024': (cluster, name) =>
    addObject(cluster, 'operator.openshift.io/v1 IngressController', 'openshift-ingress-operator/default', {
      spec: { defaultCertificate: { name } },
    }),
  'openshift-config/api-2024': (cluster, name) =>
    addObject(cluster, 'config.openshift.io/v1 APIServer', 'cluster', {
      spec: { servingCerts: { namedCertificates: [{ servingCertificate: { name } }] } },
    }),
  'openshift-config/console-2024': (cluster, name) =>
    addObject(cluster, 'config.openshift.io/v1 Ingress', 'cluster', {
      spec: { componentRoutes: [{ servingCertKeyPairSecret: { name } }] },
    }),
  'shop/old-tls': (cluster, secretName) =>
    (addPod(cluster, 'shop/web', 60, { ready: true }).spec.volumes = [{ secret: { secretName } }]),
};

test.each(Object.entries(USERS))('%s counts only while something asks for it', (secret, askFor) => {
  expect(titlesWithExpired(secret, (cluster) => askFor(cluster, secret.split('/')[1]))).toEqual(expired(secret));
  expect(titlesWithExpired(secret, (cluster) => askFor(cluster, 'its-successor'))).toEqual([]);
});
