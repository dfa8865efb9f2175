import { describe, expect, test } from 'vitest';
import { logLine, setCondition } from '../../support/cluster.ts';
import { vsphereTemplateFails } from '../../support/failures.ts';
import { chains } from '../../support/library.ts';
import { diagnoseCluster, diagnosePaste } from '../../support/memory-snapshot.ts';
import { addAlert, addObject, addPod, addWarning, waiting } from '../../support/workloads.ts';

const REFUSED = 'Failed to pull image "registry.example.com/app": unauthorized: authentication required';

describe('pods and events', () => {
  test('an event gives the reason for a pod’s state, and forty such pods are one finding', () => {
    const report = diagnoseCluster((cluster) => {
      for (let i = 0; i < 40; i++)
        addWarning(cluster, addPod(cluster, `shop/web-${i}`, 60, waiting('ImagePullBackOff')), 50, 'Failed', REFUSED);
    });
    expect(chains(report)).toEqual(['image-pull-unauthorized', 'image-pull-failing < image-pull-unauthorized']);
    expect(report.findings[0]).toMatchObject({ severity: 'warning', title: expect.stringMatching(/^40 pods cannot/) });
  });

  test('a warning about a pod that has recovered, or from before its present trouble, is not read', () => {
    const report = diagnoseCluster((cluster) => {
      addWarning(cluster, addPod(cluster, 'shop/web', 60, { ready: true }), 1, 'Failed', REFUSED);
      addWarning(cluster, addPod(cluster, 'shop/db', 30), 100, 'Failed', REFUSED);
    });
    expect(report.findings).toEqual([]);
  });

  test('among many events, the one about a troubled pod is still found', () => {
    const report = diagnoseCluster((cluster) => {
      const fine = addPod(cluster, 'shop/db', 60, { ready: true });
      for (let i = 0; i < 400; i++) addWarning(cluster, fine, 5, 'Unhealthy', 'Readiness probe failed');
      addWarning(cluster, addPod(cluster, 'shop/web', 60, waiting('ContainerCreating')), 50, 'Failed', REFUSED);
    });
    expect(chains(report)).toEqual(['image-pull-unauthorized']);
  });

  test.each([
    [2, 'info', / \(for 2 min\)$/],
    [45, 'warning', /pod web$/],
  ])('a pod that has found no room for %i minutes is %s', (minutes, severity, title) => {
    const { findings } = diagnoseCluster((cluster) => {
      const pod = addPod(cluster, 'shop/web', minutes);
      setCondition(pod, 'PodScheduled', 'False', minutes, '0/6 nodes are available: 6 Insufficient cpu.');
    });
    expect(findings).toMatchObject([{ severity, title: expect.stringMatching(title) }]);
  });

  test.each([
    [waiting('CrashLoopBackOff'), ['network-mtu-too-small', 'pod-crash-loop < network-mtu-too-small']],
    [{ ready: true }, []],
  ])('a log counts only while its pod is in trouble', (container, expected) => {
    const report = diagnoseCluster((cluster) => {
      addPod(cluster, 'openshift-ovn-kubernetes/node-a', 60, container);
      cluster.logs['namespaces/openshift-ovn-kubernetes/pods/node-a/ovnkube-node/ovnkube-node/logs/previous.log'] =
        logLine(2, 'interface MTU (1400) is too small for specified overlay MTU (1500)');
    });
    expect(chains(report)).toEqual(expected);
  });
});

describe('other objects', () => {
  test('a known alert is told by its signature alone, and the alerts that always fire by none', () => {
    const firing = (name: string) => chains(diagnoseCluster((cluster) => addAlert(cluster, name, 'firing')));
    expect(firing('KubePersistentVolumeFillingUp')).toEqual(['volume-full']);
    expect(firing('AlertmanagerReceiversNotConfigured')).toEqual([]);
  });

  test('only the last attempt of a KubeletConfig counts', () => {
    const failure = {
      type: 'Failure',
      status: 'False',
      message: 'could not find any MachineConfigPool set for KubeletConfig',
    };
    const withAttempts = (...conditions) =>
      diagnoseCluster((cluster) =>
        addObject(cluster, 'machineconfiguration.openshift.io/v1 KubeletConfig', 'big', { status: { conditions } }),
      );
    expect(chains(withAttempts(failure))).toEqual(['kubeletconfig-no-pool']);
    expect(chains(withAttempts(failure, { type: 'Success', status: 'True' }))).toEqual([]);
  });

  test('a gate is a note until it refuses an upgrade', () => {
    const severityIn = (type: string) =>
      diagnoseCluster((cluster) =>
        setCondition(
          cluster.get('ClusterVersion', 'version'),
          type,
          'False',
          60,
          'failed because of "AdminAckRequired"',
        ),
      ).findings[0].severity;
    expect([severityIn('Upgradeable'), severityIn('ReleaseAccepted')]).toEqual(['info', 'warning']);
  });
});

describe('advice', () => {
  test('a risky remedy carries the cluster, the time, and commands to check each condition again', () => {
    const [finding] = diagnoseCluster(vsphereTemplateFails, { platform: 'VSphere', id: 'cluster-a' }).findings;
    const [, risky, forbidden] = finding.remedies;
    expect(forbidden).toMatchObject({ scope: null, recheck: null });
    expect(risky.scope).toMatch(/cluster cluster-a as it was at 12 Mar 2025 14:30/);
    expect(risky.recheck).toMatch(/clusterID[^]*oc adm upgrade[^]*clusteroperator machine-config[^]*infrastructure/);
  });

  test.each([
    ['master', 'do-not'],
    ['worker', 'high'],
  ])('deleting a failed %s machine is %s', (role, risk) => {
    const labels = { 'machine.openshift.io/cluster-api-machine-role': role };
    const { findings } = diagnoseCluster((cluster) =>
      addObject(
        cluster,
        'machine.openshift.io/v1beta1 Machine',
        'openshift-machine-api/m',
        { status: { phase: 'Failed' } },
        { labels },
      ),
    );
    expect(findings[0].remedies).toMatchObject([{ risk }]);
  });

  test.each([
    ['v1.route.openshift.io', 'do-not'],
    ['v1.shop.example.com', 'high'],
  ])('deleting APIService %s is %s', (name, risk) => {
    const { findings } = diagnoseCluster((cluster) => {
      const api = addObject(cluster, 'apiregistration.k8s.io/v1 APIService', name, { status: {} });
      setCondition(api, 'Available', 'False', 60, 'failing or missing response from https://10.128.0.9:8443');
    });
    expect(findings[0].remedies).toMatchObject([{ risk }]);
  });

  test('a certificate request from localhost is never offered for approval', () => {
    const report = diagnoseCluster((cluster) =>
      addObject(cluster, 'certificates.k8s.io/v1 CertificateSigningRequest', 'csr-a', {
        spec: { username: 'system:node:localhost.localdomain' },
      }),
    );
    expect(chains(report)).toEqual(['node-hostname-localhost']);
  });

  test('a paste that cannot answer a precondition leaves it unknown', () => {
    const [finding] = diagnosePaste('expected target osImageURL registry.example.com/os@sha256:0a1b').findings;
    expect(new Set(finding.remedies.at(-1).preconditions.map(({ verdict }) => verdict))).toEqual(new Set(['unknown']));
  });

  test('a quiet diagnosis says what it could not check', () => {
    const { unchecked, lacking } = diagnoseCluster(() => {});
    expect(unchecked).toContain('csr-pending');
    expect(lacking).toEqual(expect.arrayContaining(['alerts', 'CSRs', 'etcd data']));
    expect(lacking).not.toContain('nodes');
  });
});
