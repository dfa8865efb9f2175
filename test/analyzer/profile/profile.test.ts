import { describe, expect, test } from 'vitest';
import { describeAuthor, describeChange, subjectOf } from '#analyzer/profile/profile-text.ts';
import { readProfile } from '#analyzer/profile/profile.ts';
import { commandLine } from '../../support/cli.ts';
import { ago, file, machineConfig, MCO, TestCluster } from '../../support/cluster.ts';
import { writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { graphOf } from '../../support/memory-snapshot.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { addObject } from '../../support/workloads.ts';

const [INSTALLING, UPGRADING, LATER] = [8980, 4990, 300];
const SCC = 'security.openshift.io/v1 SecurityContextConstraints';
const WEBHOOK = 'admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration';
const RELEASED = { 'include.release.openshift.io/self-managed-high-availability': 'true' };

const wrote = (manager: string, minutes: number, fieldsV1 = {}) => ({ manager, time: ago(minutes), fieldsV1 });
const made = (minutes: number, manager = '', more = {}) => ({
  creationTimestamp: ago(minutes),
  ...(manager && { managedFields: [wrote(manager, minutes)] }),
  ...more,
});
const servedFrom = (namespace: string) => ({
  webhooks: [{ clientConfig: { service: { namespace, name: 'hook' } }, rules: [{ resources: ['pods'] }] }],
});
const addSetting = (cluster, kind: string, spec, metadata = {}, group = 'config') =>
  addObject(cluster, `${group}.openshift.io/v1 ${kind}`, 'cluster', { spec }, metadata);

function profileOf(change: (cluster: TestCluster) => unknown) {
  const graph = graphOf((cluster) => {
    const upgrade = { version: '4.17.3', state: 'Completed', startedTime: ago(5000), completionTime: ago(4900) };
    cluster.get('ClusterVersion', 'version').status.history.unshift(upgrade);
    for (const pool of ['master', 'worker']) {
      cluster.get('MachineConfigPool', pool).metadata.labels = { [`${MCO}/mco-built-in`]: '' };
      cluster.get('MachineConfig', `00-${pool}`).metadata.annotations = {
        [`${MCO}/generated-by-controller-version`]: 'a',
      };
    }
    change(cluster);
  });
  return readProfile(graph, true);
}

const told = (change: (cluster: TestCluster) => unknown) =>
  profileOf(change).changes.map((each) => `${subjectOf(each)} · ${describeAuthor(each)} · ${describeChange(each)}`);

describe('whose an object is', () => {
  test.each([
    ['marked by the release', SCC, {}, made(INSTALLING, 'cluster-bootstrap', { annotations: RELEASED })],
    ['unmarked, from the installation', SCC, {}, made(INSTALLING)],
    ['unmarked, from an upgrade', 'storage.k8s.io/v1 StorageClass', {}, made(UPGRADING)],
    ['made again by an operator', SCC, {}, made(LATER, 'cluster-monitoring-operator')],
    ['served by an operator', WEBHOOK, servedFrom('openshift-monitoring'), made(LATER)],
    [
      'owned by an operator',
      WEBHOOK,
      {},
      made(LATER, '', {
        ownerReferences: [{ apiVersion: 'operator.openshift.io/v1', kind: 'Network', name: 'cluster' }],
      }),
    ],
  ])('the platform’s: %s', (_, type, body, metadata) => {
    expect(told((cluster) => addObject(cluster, type, 'unseen', body, metadata))).toEqual([]);
  });

  test.each([
    ['made later', SCC, {}, made(LATER), 'Added'],
    ['made by a client during an upgrade', SCC, {}, made(UPGRADING, 'helm'), 'Added by helm'],
    [
      'a copy with its marks',
      SCC,
      {},
      made(LATER, 'kubectl-create', { annotations: RELEASED }),
      'Added by kubectl-create',
    ],
    ['such a copy without managers', SCC, {}, made(LATER, '', { annotations: RELEASED }), 'Probably added'],
    ['a manifest given to the installer', SCC, {}, made(INSTALLING, 'cluster-bootstrap'), 'Added at installation'],
    ['made by another operator', SCC, {}, made(LATER, 'rook-operator'), 'Added by rook-operator'],
    ['without any sign', SCC, {}, {}, 'Probably added'],
    [
      'installed by OLM',
      WEBHOOK,
      {},
      made(INSTALLING, 'olm', { labels: { 'olm.owner': 'x.v1' } }),
      'Added at installation by OLM operator x.v1',
    ],
    ['served from another openshift- namespace', WEBHOOK, servedFrom('openshift-gitops'), made(UPGRADING), 'Added'],
  ])('added: %s', (_, type, body, metadata, author) => {
    expect(
      profileOf((cluster) => addObject(cluster, type, 'unseen', body, metadata)).changes.map(describeAuthor),
    ).toEqual([author]);
  });

  test('an operator’s finalizer does not make it the operator’s', () => {
    const managedFields = [wrote('machine-config-operator', LATER), wrote('kubectl-edit', 10)];
    const add = (cluster) =>
      addObject(
        cluster,
        `${MCO}/v1 KubeletConfig`,
        'pods',
        { spec: { kubeletConfig: { maxPods: 500 } } },
        made(LATER, '', { managedFields }),
      );
    expect(told(add)).toEqual(['KubeletConfig pods · Added by kubectl-edit · kubeletConfig: {maxPods: 500}']);
  });

  test('MachineConfigs are told by what they set, and generated ones only in place of their source', () => {
    const changes = told((cluster) => {
      const labels = { [`${MCO}/role`]: 'worker' };
      const ownerReferences = [{ apiVersion: `${MCO}/v1`, kind: 'KubeletConfig', name: 'pods' }];
      const files = [file('/etc/chrony.conf', 'password hunter2secret')];
      cluster.add(
        machineConfig('50-time', { files, kernelArguments: ['nosmt'], metadata: { labels, ...made(UPGRADING) } }),
      );
      cluster.add(machineConfig('99-worker-ssh', { metadata: made(INSTALLING, 'oc') }));
      cluster.add(machineConfig('99-worker-generated-registries'));
      cluster.add(machineConfig('99-worker-generated-kubelet', { metadata: { ownerReferences, ...made(LATER) } }));
    });
    expect(changes).toEqual([
      'MachineConfig 50-time · Added · worker: /etc/chrony.conf and kernelArguments nosmt',
      'MachineConfig 99-worker-generated-kubelet · Added by KubeletConfig pods · nothing',
    ]);
  });

  test('edits of the platform’s objects are told with their fields, and a Secret’s without its values', () => {
    const changes = told((cluster) => {
      const edited = (fields) =>
        made(INSTALLING, '', { annotations: RELEASED, managedFields: [wrote('kubectl-edit', LATER, fields)] });
      addObject(cluster, SCC, 'anyuid', { priority: 99 }, edited({ 'f:priority': {} }));
      const annotations = { 'release.openshift.io/create-only': 'true' };
      addObject(cluster, SCC, 'restricted', {}, made(INSTALLING, '', { annotations, generation: 3 }));
      const data = { '.dockerconfigjson': 'c2VjcmV0' };
      addObject(
        cluster,
        'v1 Secret',
        'openshift-config/pull-secret',
        { data },
        edited({ 'f:data': { 'f:.dockerconfigjson': {} } }),
      );
      addObject(cluster, 'v1 Secret', 'shop/own', { data }, edited({ 'f:data': {} }));
    });
    expect(changes).toEqual([
      'SCC anyuid · Edited by kubectl-edit · priority: 99',
      'SCC restricted · Edited · metadata.generation: 3',
      'Secret openshift-config/pull-secret · Edited by kubectl-edit · data[".dockerconfigjson"]',
    ]);
  });
});

describe('settings', () => {
  test('what the API and the operators fill in is default, also in fields that are new', () => {
    const changes = told((cluster) => {
      addSetting(cluster, 'APIServer', { audit: { profile: 'Default' }, clientCA: { name: '' }, newField: 'Filled' });
      addSetting(cluster, 'Node', { cgroupMode: 'v2' });
      addSetting(cluster, 'Config', { managementState: 'Removed', logLevel: 'Normal' }, {}, 'imageregistry.operator');
      addSetting(
        cluster,
        'DNS',
        {
          cache: { positiveTTL: '0s' },
          upstreamResolvers: { policy: 'Sequential', upstreams: [{ port: 53, type: 'SystemResolvConf' }] },
        },
        {},
        'operator',
      );
      addObject(cluster, 'operator.openshift.io/v1 IngressController', 'openshift-ingress-operator/default', {
        spec: { replicas: 2 },
      });
    });
    expect(changes).toEqual([]);
  });

  test('what people set is told with who set it, and without its secrets', () => {
    const changes = told((cluster) => {
      const managedFields = [wrote('Mozilla', LATER, { 'f:spec': { 'f:newField': {} } })];
      addSetting(
        cluster,
        'APIServer',
        { servingCerts: { namedCertificates: [{ names: ['api'] }] }, newField: 'On' },
        { managedFields },
      );
      addSetting(
        cluster,
        'Proxy',
        { httpProxy: 'http://ann:hunter2secret@proxy:3128' },
        made(INSTALLING, '', { generation: 1 }),
      );
      addSetting(
        cluster,
        'Etcd',
        { managementState: 'Unmanaged', unsupportedConfigOverrides: { safe: false } },
        {},
        'operator',
      );
      addObject(cluster, 'operator.openshift.io/v1 IngressController', 'openshift-ingress-operator/default', {
        spec: { replicas: 0 },
      });
      const pool = cluster.get('MachineConfigPool', 'worker');
      pool.spec.paused = true;
      // A built-in pool is no addition, however late it was applied.
      pool.metadata.creationTimestamp = ago(100);
      pool.metadata.annotations = { 'kubectl.kubernetes.io/last-applied-configuration': '{}' };
    });
    expect(changes).toEqual([
      'Etcd cluster · Set · spec.managementState: Unmanaged',
      'Etcd cluster · Set · spec.unsupportedConfigOverrides: safe: false',
      'MachineConfigPool worker · Set · spec.paused: true',
      'APIServer cluster · Set · spec.servingCerts: namedCertificates: [{names: [api]}]',
      'IngressController openshift-ingress-operator/default · Set · spec.replicas: 0',
      expect.stringMatching(
        /^Proxy cluster · Set at installation · spec.httpProxy: http:\/\/(?!.*hunter2).*@proxy:3128$/,
      ),
      'APIServer cluster · Set by a web browser · spec.newField: On',
    ]);
  });
});

test('a fact is None only if its object was collected', () => {
  const factsOf = (change) =>
    Object.fromEntries(profileOf(change).facts.map(({ id, values }) => [id, values.map(({ text }) => text)]));
  expect(factsOf(() => {})).toMatchObject({
    version: ['4.17.3'],
    birth: ['6 Mar 2025 08:30 UTC, at 4.16.20; 1 upgrade since'],
    proxy: [],
    mirrors: [],
    'identity-providers': [],
    'olm-operators': [],
    'install-method': [],
  });
  const facts = factsOf((cluster) => {
    addSetting(cluster, 'Proxy', {});
    addSetting(cluster, 'OAuth', { identityProviders: [{ name: 'corp', type: 'LDAP' }] });
    addObject(cluster, 'v1 ConfigMap', 'openshift-config/openshift-install-manifests', {
      data: { invoker: 'agent-installer' },
    });
  });
  expect(facts).toMatchObject({
    proxy: ['None'],
    'identity-providers': ['corp (LDAP)'],
    'install-method': ['Agent-based installer'],
  });
});

test('two profiles are compared, and what one side lacks is not called a difference', { tags: 'slow' }, () => {
  const { run, json } = commandLine();
  for (const server of ['a', 'b']) {
    const cluster = new TestCluster();
    cluster.add(machineConfig('50-time', { files: [file('/etc/chrony.conf', server)] }));
    addSetting(cluster, 'FeatureGate', server === 'a' ? {} : { featureSet: 'TechPreviewNoUpgrade' });
    if (server === 'b') addObject(cluster, SCC, 'own', {}, made(LATER));
    run(['import', writeFolder(cluster.asGather()), '--case', server]);
  }
  const { rows } = json('compare', 'profile', '--case', 'b', '--with-case', 'a', '--json');
  expect(Object.fromEntries(rows.map(({ label, likeness }) => [label, likeness]))).toMatchObject({
    Version: 'same',
    Proxy: 'unknown',
    'Feature set': 'differs',
    'FeatureGate cluster': 'only-after',
    'MachineConfig 50-time': 'differs',
    'SCC own': 'unknown',
  });
  expect(json('profile', '--case', 'b', '--json').changes.at(-1)).toMatchObject({
    kind: 'SecurityContextConstraints',
    name: 'own',
    action: 'added',
    at: ago(LATER),
    evidence: { object: 'SecurityContextConstraints/own' },
  });
});

test.skipIf(!hasSharedData).each([
  ['aws-4.8.tar.xz', []],
  ['insights-4.7.tar.gz', expect.arrayContaining(['Etcd cluster', 'KubeletConfig set-max-pods'])],
])('of the real %s, only what people did is told', async (name, expected) => {
  const { api, importOne } = openLibrary();
  const { changes } = await api.clusterProfile((await importOne(sharedData(`gathers/${name}`))).id);
  expect(changes.map(subjectOf)).toEqual(expected);
  expect(changes.filter(({ area }) => area === 'webhooks' || area === 'security')).toEqual([]);
});
