import { load } from 'js-yaml';
import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readCertificates } from '#analyzer/objects/certificate-dates.ts';
import { listOf, MCO, renderedName, TestCluster, toYaml } from '../../support/cluster.ts';
import { TEMPLATE_ERROR } from '../../support/failures.ts';
import { tempFolder } from '../../support/files.ts';
import { alarms, openLibrary } from '../../support/library.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { addPod, waiting } from '../../support/workloads.ts';

const { importAll, importFiles } = openLibrary();
const importGather = async (path: string) => (await importAll(path)).find(({ held }) => held.includes('journals'));

describe.skipIf(!hasSharedData)('healthy gathers', () => {
  test.each(['gcp-4.18.tar.gz', 'aws-4.8.tar.xz', 'vsphere-4.8.tar.zst'])('%s gives no warning', async (name) => {
    const report = await importGather(sharedData(`gathers/${name}`));
    expect(report.cluster.nodes).toHaveLength(6);
    expect(alarms(report)).toEqual([]);
  });
});

test.skipIf(!hasSharedData)('an operator that quotes its pod adds no second finding', async () => {
  const [{ findings }] = await importAll(sharedData('gathers/insights-4.7.tar.gz'));
  const conflicts = findings.filter(({ signature }) => signature === 'pod-host-port-conflict');
  expect(conflicts.map(({ evidence }) => evidence.map(({ object }) => object.kind).sort())).toEqual([
    ['ClusterOperator', 'Pod', 'Pod'],
  ]);
});

describe.skipIf(!hasSharedData)('a failure planted in a real gather comes first', () => {
  const EARLIER = '2024-10-24T13:45:00Z';
  let root: string;
  let changed;

  beforeAll(() => {
    const folder = tempFolder();
    execFileSync('tar', ['-xzf', sharedData('gathers/gcp-4.18.tar.gz'), '-C', folder]);
    root = join(folder, 'must-gather');
  });

  /** The objects in a folder whose names match. What is done to them is added to the gather as a later revision. */
  function edit(folder: string, name: RegExp) {
    const path = join(root, 'cluster-scoped-resources', folder);
    const objects = readdirSync(path)
      .filter((file) => name.test(file))
      .map((file) => load(readFileSync(join(path, file), 'utf8')));
    for (const object of objects) object.metadata.resourceVersion = '999999999';
    changed.push(...objects);
    return objects;
  }

  function set(object, type: string, status: string, message: string) {
    const condition = object.status.conditions.find((other) => other.type === type);
    Object.assign(condition, { status, message, lastTransitionTime: EARLIER });
  }

  const degrade = (name: string, message: string) =>
    set(edit('config.openshift.io/clusteroperators', new RegExp(`^${name}.yaml`))[0], 'Degraded', 'True', message);
  const annotate = (node, values) =>
    Object.entries(values).forEach(([key, value]) => (node.metadata.annotations[`${MCO}/${key}`] = value));

  function failUpdate(pool: string, reason: string, annotations = {}) {
    const nodes = edit('core/nodes', new RegExp(pool));
    for (const node of nodes) annotate(node, { state: 'Degraded', reason, ...annotations });
    const reports = nodes.map(({ metadata }) => `Node ${metadata.name} is reporting: ${JSON.stringify(reason)}`);
    set(edit(`${MCO}/machineconfigpools`, new RegExp(pool))[0], 'NodeDegraded', 'True', reports.join(', '));
    degrade('machine-config', `error MachineConfigPool ${pool} is not ready, retrying.`);
  }

  const FAILURES = {
    'mco-noproxy-empty-etcd-domain': () => {
      edit('config.openshift.io/clusterversions', /version/)[0].status.history[0].state = 'Partial';
      edit('config.openshift.io/proxies', /cluster/)[0].status = { noProxy: '.svc,etcd-0.,etcd-1.,etcd-2.' };
      const served = renderedName('master', 'bootstrap');
      failUpdate('master', `machineconfig.${MCO} "${served}" not found`, {
        currentConfig: served,
        desiredConfig: served,
      });
    },
    'node-lost-during-update': () => {
      for (const node of edit('core/nodes', /master-1|worker-a/)) {
        annotate(node, { state: 'Working' });
        node.spec.unschedulable = true;
        set(node, 'Ready', 'Unknown', 'Kubelet stopped posting node status.');
      }
      degrade(
        'monitoring',
        'waiting for DaemonSetRollout of openshift-monitoring/node-exporter: got 2 unavailable nodes',
      );
      degrade('network', 'DaemonSet "/openshift-multus/multus" rollout is not making progress - last change 13:40');
    },
    'pod-network-broken': () => {
      const timeout =
        'lookup oauth.apps.example.com on 172.30.0.10:53: read udp 10.128.0.8:5->172.30.0.10:53: i/o timeout';
      degrade('authentication', `OAuthVersionRouteAvailable: HTTP request failed: dial tcp: ${timeout}`);
      degrade('console', 'RouteHealthDegraded: failed to GET route (https://console.apps.example.com): timeout');
    },
    'mcd-rendered-config-not-found': () => {
      const gone = renderedName('worker', 'gone');
      failUpdate('worker', `unexpected on-disk state validating against ${gone}`, { currentConfig: gone });
    },
    'mcc-vsphere-template-nil-pointer': () => {
      degrade('machine-config', 'ControllerConfig has not completed: completed(false) running(false) failing(true)');
      const pods = join(root, 'namespaces/openshift-machine-config-operator/pods');
      const pod = readdirSync(pods).find((name) => name.startsWith('machine-config-controller'));
      const log = join(pods, pod, 'machine-config-controller/machine-config-controller/logs/current.log');
      const { size } = statSync(log);
      onTestFinished(() => truncateSync(log, size));
      appendFileSync(log, `2024-10-24T14:44:00.000000000Z ${TEMPLATE_ERROR}\n`);
    },
  };

  test.each(Object.entries(FAILURES))('%s, as the only cause', async (signature, plant) => {
    changed = [];
    plant();
    writeFileSync(join(root, 'cluster-scoped-resources/planted.yaml'), toYaml(listOf(changed)));
    const report = await importGather(root);
    expect(report.findings[0]).toMatchObject({ signature, role: 'cause', severity: 'critical' });
    const roots = alarms(report).filter(({ explainedBy }) => explainedBy === null);
    expect(roots.map((finding) => finding.signature)).toEqual([signature]);
  });
});

test('objects are filtered whatever their order in a list', async () => {
  const cluster = new TestCluster();
  addPod(cluster, 'shop/z-fine', 60, { ready: true });
  addPod(cluster, 'shop/m-crashing', 60, waiting('CrashLoopBackOff'));
  addPod(cluster, 'shop/a-fine', 60, { ready: true });
  const report = await importFiles(cluster.asLists());
  expect(alarms(report).map(({ title }) => title)).toEqual(['Pod m-crashing keeps crashing']);
});

test.skipIf(!hasSharedData)('the dates of real certificates are those that OpenSSL reads', () => {
  const list = execFileSync(
    'tar',
    ['-xzOf', sharedData('gathers/gcp-4.18.tar.gz'), '--wildcards', '*/openshift-etcd/core/secrets.yaml'],
    { encoding: 'utf8', maxBuffer: 1 << 26 },
  );
  const secrets = load(list).items.filter(({ data }) => data?.['tls.crt']);
  const objects = secrets.map((body) => ({ ref: body.metadata, source: 'secrets.yaml', body }));
  expect(secrets.length).toBeGreaterThan(2);
  expect(readCertificates({ filteredObjects: () => objects }).map(({ notAfter }) => notAfter)).toEqual(
    secrets.map(({ data }) => new X509Certificate(atob(data['tls.crt'])).validToDate.getTime()),
  );
});
