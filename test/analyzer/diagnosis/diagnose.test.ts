import { describe, expect, test } from 'vitest';
import { logLine, renderedName, setCondition, TestCluster } from '../../support/cluster.ts';
import {
  bootstrapMismatch,
  nodesLostInUpgrade,
  onDiskStateUnexpected,
  podNetworkBroken,
  TEMPLATE_ERROR,
  vsphereTemplateFails,
} from '../../support/failures.ts';
import { alarms, chains, openLibrary } from '../../support/library.ts';
import { diagnoseCluster as diagnose } from '../../support/memory-snapshot.ts';
import { SAMPLE } from '../../support/sample.ts';

const { importFiles, importOne } = openLibrary();

const EVICTION = `error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.`;
const OS_MISMATCH = 'expected target osImageURL registry.example.com/os@sha256:0a1b';

describe('failures from real tickets', () => {
  test('broken noProxy entries explain the masters’ missing config', () => {
    const report = diagnose((cluster) => bootstrapMismatch(cluster, '.svc,etcd-0.,etcd-1.,etcd-2.,localhost'));
    expect(chains(report)).toEqual([
      'mco-noproxy-empty-etcd-domain',
      'mcd-bootstrap-render-mismatch < mco-noproxy-empty-etcd-domain',
      'mcp-node-degraded < mcd-bootstrap-render-mismatch',
      'mco-required-pool-not-ready < mcp-node-degraded',
    ]);
    expect(report.findings[0].evidence[0].text).toContain('etcd-0.,etcd-1.,etcd-2.');
  });

  test('with a sound noProxy list, the mismatch itself is the cause', () => {
    const report = diagnose((cluster) => bootstrapMismatch(cluster, '.svc,etcd-0.example.com,localhost'));
    expect(report.findings[0]).toMatchObject({
      signature: 'mcd-bootstrap-render-mismatch',
      title: '3 nodes booted with a config that the cluster never rendered',
    });
  });

  test('nodes lost in an upgrade explain every red operator', () => {
    const report = diagnose(nodesLostInUpgrade);
    const [cause, ...others] = alarms(report);
    expect(cause.title).toBe('master-1 and worker-1 went NotReady during their update and have not come back');
    expect(others).toHaveLength(6);
    expect(others.filter(({ explainedBy }) => explainedBy !== cause.id)).toEqual([]);
  });

  test('timeouts to cluster DNS explain authentication, the APIs and the console', () => {
    const report = diagnose(podNetworkBroken);
    const [cause, ...others] = alarms(report);
    expect(cause).toMatchObject({ signature: 'pod-network-broken', confidence: { level: 'medium' } });
    expect(others.map(({ explainedBy }) => explainedBy)).toEqual([cause.id, cause.id, cause.id]);
  });

  test('cluster DNS is found from the service network, and an outside resolver is not it', () => {
    const network = {
      apiVersion: 'config.openshift.io/v1',
      kind: 'Network',
      metadata: { name: 'cluster' },
      spec: { serviceNetwork: ['10.200.0.0/16'] },
    };
    const withResolver = (resolver) =>
      chains(diagnose((cluster) => (cluster.add(network), podNetworkBroken(cluster, resolver))));
    expect(withResolver('10.200.0.10')).toContain('pod-network-broken');
    expect(withResolver('172.30.0.10')).not.toContain('pod-network-broken');
  });

  test('a deleted rendered config comes before the failed validation, and forcing is ruled out', () => {
    const report = diagnose((cluster) => cluster.remove('MachineConfig', onDiskStateUnexpected(cluster)));
    expect(chains(report).slice(0, 2)).toEqual([
      'mcd-rendered-config-not-found',
      'mcd-unexpected-on-disk-state < mcd-rendered-config-not-found',
    ]);
    expect(report.findings[0].evidence[0].text).toBe(renderedName('worker', 'old'));
    expect(JSON.stringify(report.findings)).not.toContain('machine-config-daemon-force');
  });

  test('the daemon’s log tells which on-disk state is unexpected', () => {
    const report = diagnose((cluster) => {
      onDiskStateUnexpected(cluster);
      for (const node of ['worker-0', 'worker-1'])
        cluster.addLog('machine-config-daemon', logLine(3, 'Validating') + logLine(1, OS_MISMATCH), node);
    });
    expect(chains(report).slice(0, 2)).toEqual([
      'mcd-osimageurl-mismatch',
      'mcp-node-degraded < mcd-osimageurl-mismatch',
    ]);
    expect(report.findings[0].evidence[0]).toMatchObject({
      line: 2,
      source: expect.stringMatching(/daemon-worker-0\/.*current\.log$/),
    });
  });

  test('the vSphere template error is one finding, whose workaround is allowed on a stuck cluster', () => {
    const report = diagnose(vsphereTemplateFails, { platform: 'VSphere', version: '4.3.18' });
    expect(chains(report)).toEqual([
      'mcc-vsphere-template-nil-pointer',
      'mco-controllerconfig-not-completed < mcc-vsphere-template-nil-pointer',
    ]);
    expect(report.findings[0].evidence).toMatchObject([{ line: 3, count: 2 }]);
    const workaround = report.findings[0].remedies.find(({ command }) =>
      command?.includes('oc delete controllerconfig'),
    );
    expect(workaround.risk).toBe('high');
    expect(workaround.preconditions.map(({ verdict }) => verdict)).not.toContain('not-met');
  });
});

describe('advice', () => {
  test('the vSphere workaround is withheld from a cluster that is not upgrading', () => {
    const report = diagnose(
      (cluster) => (vsphereTemplateFails(cluster), cluster.get('ClusterVersion', 'version').status.history.shift()),
      { platform: 'VSphere' },
    );
    expect(report.findings[0].remedies.map(({ risk }) => risk)).toEqual(['high', 'do-not', 'do-not']);
    expect(JSON.stringify(report.findings)).not.toContain('oc delete');
  });

  test('a master is not to be forced while another one is down', () => {
    const report = diagnose(
      (cluster) => (cluster.failUpdate(['master-0'], OS_MISMATCH), cluster.loseNode('master-1', 60)),
    );
    const finding = report.findings.find(({ signature }) => signature === 'mcd-osimageurl-mismatch');
    expect(finding.remedies.at(-1)).toMatchObject({ risk: 'do-not', command: null });
  });
});

describe('now or history', () => {
  test('a healthy cluster has no findings', () => {
    expect(diagnose(() => {}).findings).toEqual([]);
  });

  test('errors in the logs of a cluster that has recovered are history, with no advice', () => {
    const report = diagnose((cluster) => {
      cluster.addLog('machine-config-controller', logLine(1, TEMPLATE_ERROR) + logLine(1, EVICTION));
      cluster.addLog('machine-config-daemon', logLine(1, OS_MISMATCH), 'worker-0');
    });
    expect(report.findings.map(({ severity, status, remedies }) => [severity, status, remedies])).toEqual(
      Array(3).fill(['info', 'history', []]),
    );
  });

  test('an old error in a failing node’s log is not taken for its present failure', () => {
    const report = diagnose((cluster) => {
      cluster.failUpdate(['worker-0'], 'something entirely new went wrong');
      cluster.addLog(
        'machine-config-daemon',
        logLine(500, OS_MISMATCH) + logLine(1, 'something entirely new went wrong'),
        'worker-0',
      );
    });
    expect(chains(report).slice(0, 2)).toEqual(['unrecognised', 'mcp-node-degraded < unrecognised']);
    expect(report.findings[0].title).toBe('worker-0 is degraded: something entirely new went wrong');
  });

  test.each([
    [4, 'info'],
    [45, 'critical'],
  ])('evictions refused for %i minutes of a drain are %s', (minutes, severity) => {
    const report = diagnose((cluster) => {
      cluster.annotate('worker-0', { state: 'Working', desiredDrain: 'drain-x', lastAppliedDrain: 'uncordon-y' });
      const lastWeek = logLine(7000, EVICTION);
      cluster.addLog(
        'machine-config-controller',
        lastWeek + [minutes, minutes / 2, 1].map((time) => logLine(Math.round(time), EVICTION)).join(''),
      );
    });
    expect(report.findings).toMatchObject([{ signature: 'drain-blocked-by-pdb', severity }]);
  });

  test('a node that has been rebooting for five minutes is no failure', () => {
    const report = diagnose((cluster) => {
      cluster.annotate('master-1', { state: 'Working' });
      cluster.loseNode('master-1', 5, { cordoned: true });
      cluster.degrade('etcd', 3, 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy');
    });
    expect(report.findings.map(({ severity }) => severity)).toEqual(['info', 'info']);
    expect(report.findings[0].title).toContain('(for 5 min)');
  });

  test('without a collection time, the latest failure is not assumed to be new', async () => {
    const cluster = new TestCluster();
    cluster.degrade(
      'console',
      0,
      'SyncDegraded: outer layer: the innermost error, which is long enough to stand alone',
    );
    const report = await importFiles({ 'co.yaml': cluster.asLists()['clusteroperators.yaml'] });
    expect(report.findings).toMatchObject([
      {
        severity: 'warning',
        title: 'Operator console is degraded: outer layer: the innermost error, which is long enough to stand alone',
      },
    ]);
  });

  test('old text in a healthy condition is not read', () => {
    const report = diagnose((cluster) =>
      setCondition(
        cluster.get('ClusterOperator', 'machine-config'),
        'Degraded',
        'False',
        60,
        'error pool master is not ready, retrying',
      ),
    );
    expect(report.findings).toEqual([]);
  });
});

describe('cause or symptom', () => {
  test('a node does not explain more missing pods than there are nodes down, nor a failure that came first', () => {
    const report = diagnose((cluster) => {
      cluster.loseNode('master-0', 60);
      cluster.degrade(
        'monitoring',
        50,
        'waiting for DaemonSetRollout of openshift-monitoring/node-exporter: got 4 unavailable nodes',
      );
      cluster.degrade(
        'authentication',
        900,
        'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver',
      );
    });
    expect(chains(report).toSorted()).toEqual([
      'apiserver-replicas-unavailable',
      'monitoring-node-exporter-rollout',
      'node-not-ready',
    ]);
    expect(report.findings[0].signature).toBe('node-not-ready');
  });

  test('a cause is found from the pool’s report when the nodes are not in the snapshot', async () => {
    const cluster = new TestCluster();
    cluster.failUpdate(['worker-2'], 'content mismatch for file "/etc/chrony.conf"');
    const report = await importFiles({ 'mcp.yaml': cluster.asLists()['machineconfigpools.yaml'] });
    expect(chains(report)).toEqual(['mcd-content-mismatch', 'mcp-node-degraded < mcd-content-mismatch']);
    expect(report.findings[0]).toMatchObject({
      title: '/etc/chrony.conf was changed on worker-2 outside of a MachineConfig',
      confidence: { level: 'medium' },
    });
  });
});

test('a PDB that holds up only a worker’s drain needs no check of etcd', async () => {
  const [{ remedies }] = (await importOne(SAMPLE)).findings;
  expect(remedies.find(({ risk }) => risk === 'high').recheck).not.toContain('etcd');
});

test('a line that a known failure quotes is not told again as an operator’s own error', async () => {
  expect(chains(await importOne(SAMPLE))).toEqual([
    'drain-blocked-by-pdb',
    'drain-timeout < drain-blocked-by-pdb',
    'mcp-node-degraded < drain-timeout',
    'mco-required-pool-not-ready < mcp-node-degraded',
    'cvo-operator-blocking < mco-required-pool-not-ready',
  ]);
});
