import { describe, expect, test } from 'vitest';
import { outageOf } from '#analyzer/diagnosis/gate/takes-down.ts';
import { parseSignature } from '#analyzer/diagnosis/signature.ts';
import { renderedName, setCondition, toYaml, type TestCluster } from '../../support/cluster.ts';
import { diagnoseCluster, diagnosePaste } from '../../support/memory-snapshot.ts';
import { addAlert, addPod, waiting } from '../../support/workloads.ts';

const OS_MISMATCH = 'expected target osImageURL registry.example.com/os@sha256:0a1b';
const damaged = (node) => `StaticPodsDegraded: pod/etcd-${node} container "etcd" is terminated: walpb: crc mismatch`;

const etcdSays = (cluster: TestCluster, type: string, status: string, message = '') =>
  setCondition(cluster.get('ClusterOperator', 'etcd'), type, status, 60, message);
const members = (cluster: TestCluster, size: number, ...out: string[]) =>
  etcdSays(
    cluster,
    'Available',
    out.length < size / 2 ? 'True' : 'False',
    `EtcdMembersAvailable: ${out.length > 0 ? `${size - out.length} of ` : ''}${size} members are available` +
      out.map((node) => `, ${node} is unhealthy`).join(''),
  );
const endpoints = (cluster: TestCluster, ...errors: string[]) => {
  errors.forEach((_, at) => {
    cluster.get('Node', `master-${at}`).status.addresses = [{ type: 'InternalIP', address: `10.0.0.${at}` }];
  });
  cluster.logs['etcd_info/endpoint_health.json'] = JSON.stringify(
    errors.map((error, at) => ({ endpoint: `https://10.0.0.${at}:2379`, health: !error, error })),
  );
};
function shrink(cluster: TestCluster, size: number, controlPlaneTopology?: string) {
  for (const name of ['master-1', 'master-2'].slice(size - 1)) cluster.remove('Node', name);
  cluster.get('MachineConfigPool', 'master').status.machineCount = size;
  cluster.get('Infrastructure', 'cluster').status.controlPlaneTopology = controlPlaneTopology;
  members(cluster, size);
}

const remediesIn = ({ findings }, id: string) => findings.find(({ signature }) => signature === id).remedies;
const verdictOf = ({ risk, preconditions }) => {
  const verdicts = preconditions.filter(({ text }) => /master|etcd m|only \d/.test(text)).map(({ verdict }) => verdict);
  return risk === 'do-not' ? 'not-met' : verdicts.every((verdict) => verdict === 'met') ? 'met' : 'unknown';
};
const forcing = (node: string, change, options = {}) =>
  remediesIn(
    diagnoseCluster((cluster) => (cluster.failUpdate([node], OS_MISMATCH), change(cluster)), options),
    'mcd-osimageurl-mismatch',
  );

describe('rebooting a master', () => {
  const cases: [string, string, (cluster: TestCluster) => unknown][] = [
    ['all is well', 'met', () => {}],
    ['it is itself cordoned', 'met', (c) => (c.get('Node', 'master-0').spec.unschedulable = true)],
    ['only its own member is out', 'met', (c) => (members(c, 3, 'master-0'), etcdSays(c, 'Degraded', 'True'))],
    ['a worker is down', 'met', (c) => c.loseNode('worker-1', 60)],
    ['etcd answers with an alarm', 'met', (c) => endpoints(c, ...Array(3).fill('Active Alarm(s): NOSPACE '))],
    ['another is down', 'not-met', (c) => c.loseNode('master-1', 60)],
    ['another is cordoned', 'not-met', (c) => (c.get('Node', 'master-1').spec.unschedulable = true)],
    ['another is working', 'not-met', (c) => c.annotate('master-1', { state: 'Working' })],
    [
      'another has failed between configs',
      'not-met',
      (c) => c.annotate('master-1', { state: 'Degraded', desiredConfig: renderedName('master', 'new') }),
    ],
    ['another member is out before the operator degrades', 'not-met', (c) => members(c, 3, 'master-1')],
    ['only etcd_info shows a member out', 'not-met', (c) => (members(c, 3), endpoints(c, '', 'timed out', ''))],
    [
      'another member’s pod crashes',
      'not-met',
      (c) => {
        const pod = addPod(c, 'openshift-etcd/etcd-master-1', 60, { name: 'etcd', ...waiting('CrashLoopBackOff') });
        pod.spec.nodeName = 'master-1';
      },
    ],
    ['an alert says that members are down', 'not-met', (c) => addAlert(c, 'etcdMembersDown', 'firing')],
    ['etcd is degraded', 'not-met', (c) => etcdSays(c, 'Degraded', 'True', 'Something new')],
    ['etcd rolls out a revision', 'not-met', (c) => (members(c, 3), etcdSays(c, 'Progressing', 'True'))],
    [
      'the arbiter is down',
      'not-met',
      (c) => {
        c.get('Node', 'master-2').metadata.labels = { 'node-role.kubernetes.io/arbiter': '' };
        c.loseNode('master-2', 60);
      },
    ],
    ['two members are left of three', 'not-met', (c) => shrink(c, 2, 'HighlyAvailable')],
    ['there are two members for no known reason', 'not-met', (c) => shrink(c, 2)],
    ['one member is left of three', 'not-met', (c) => shrink(c, 1, 'HighlyAvailable')],
    ['the cluster was built with two', 'unknown', (c) => shrink(c, 2, 'DualReplica')],
    ['the cluster was built with one', 'unknown', (c) => shrink(c, 1, 'SingleReplica')],
    ['etcd was not collected', 'unknown', (c) => c.remove('ClusterOperator', 'etcd')],
    ['etcd’s state is Unknown', 'unknown', (c) => etcdSays(c, 'Available', 'Unknown')],
    ['a master was not collected', 'unknown', (c) => c.remove('Node', 'master-2')],
    ['two of five masters were not collected', 'unknown', (c) => members(c, 5)],
    ['all members answer, but etcd is degraded', 'unknown', (c) => (members(c, 3), etcdSays(c, 'Degraded', 'True'))],
  ];

  test.each(cases)('when %s is %s', (_, verdict, change) => {
    const force = forcing('master-0', change).at(-1);
    expect(verdictOf(force)).toBe(verdict);
    expect(force.command === null).toBe(verdict === 'not-met');
  });

  test.each(cases)('when %s does not hold up a worker', (_, __, change) => {
    expect(forcing('worker-0', change).at(-1).risk).toBe('high');
  });

  test('names what is in the way', () => {
    const { preconditions } = forcing('master-0', (cluster) => members(cluster, 3, 'master-1')).at(-1);
    expect(preconditions).toContainEqual({ text: expect.stringMatching(/out on master-1$/), verdict: 'not-met' });
  });

  test('on a single node says that the cluster stops', () => {
    const { preconditions } = forcing('master-0', (cluster) => shrink(cluster, 1, 'SingleReplica')).at(-1);
    expect(preconditions.at(-1).text).toContain('the whole cluster may stop');
  });

  test('checks the masters and, from another one, etcd again', () => {
    expect(forcing('master-0', () => {}).at(-1).recheck).toMatch(
      /role.kubernetes.io\/master[^]*desiredConfig[^]*clusteroperator etcd[^]*exec etcd-master-1 .*endpoint health/,
    );
  });

  test('is not vouched for by a table of Ready nodes, and is ruled out by a pasted count', () => {
    const rows = [0, 1, 2].map((number) => `master-${number}   Ready    master   9d    v1.29.9`);
    const paste = ['NAME       STATUS   ROLES    AGE   VERSION', ...rows, '', OS_MISMATCH, ''].join('\n');
    const force = (text) => remediesIn(diagnosePaste(text), 'mcd-osimageurl-mismatch').at(-1);
    expect(force(paste).preconditions.map(({ verdict }) => verdict)).not.toContain('met');
    expect(force(`${paste}2 of 3 members are available, master-1 is unhealthy`).risk).toBe('do-not');
  });
});

test('members that answer with an alarm are not reported as unhealthy', () => {
  const { findings } = diagnoseCluster((cluster) => endpoints(cluster, ...Array(3).fill('Active Alarm(s): NOSPACE ')));
  expect(findings.map(({ signature }) => signature)).not.toContain('etcd-member-unhealthy');
});

describe('replacing a member', () => {
  const advice = (change, message = damaged('master-0')) => {
    const report = diagnoseCluster((cluster) => (cluster.degrade('etcd', 60, message), change(cluster)));
    const remedies = remediesIn(report, 'etcd-data-damaged');
    return [
      verdictOf(remedies.find(({ text }) => text.startsWith('Replace'))),
      remedies.some(({ text, risk }) => risk === 'high' && text.includes('quorum recovery')),
    ];
  };

  test.each([
    ['the others are healthy', 'met', false, (c) => members(c, 3, 'master-0')],
    ['its master is down too', 'met', false, (c) => (members(c, 3, 'master-0'), c.loseNode('master-0', 60))],
    ['nothing counts the members', 'unknown', false, () => {}],
    ['the one that is out is another', 'not-met', false, (c) => members(c, 3, 'master-1')],
    ['another kubelet is down', 'not-met', false, (c) => (members(c, 3, 'master-0'), c.loseNode('master-1', 60))],
    ['the quorum is lost', 'not-met', true, (c) => members(c, 3, 'master-0', 'master-1')],
    ['etcd_info shows the quorum lost', 'not-met', true, (c) => endpoints(c, 'refused', 'refused', 'timed out')],
    ['there are two', 'not-met', true, (c) => shrink(c, 2, 'DualReplica')],
    ['there is one', 'not-met', true, (c) => shrink(c, 1, 'SingleReplica')],
  ])('when %s is %s, and recovery is named: %s', (_, verdict, recovery, change) => {
    expect(advice(change)).toEqual([verdict, recovery]);
  });

  test('is not vouched for while it is not known which member is damaged', () => {
    expect(advice((cluster) => members(cluster, 3, 'master-0'), 'walpb: crc mismatch')).toEqual(['unknown', false]);
  });
});

describe('a user’s own remedy', () => {
  const own = (remedy) =>
    parseSignature(
      toYaml({
        ...{ id: 'mine', name: 'Mine', title: 'Mine', area: 'nodes', severity: 'critical', role: 'cause' },
        match: [{ in: ['node-update'], literal: 'my own failure' }],
        meaning: 'It broke.',
        remedies: [{ risk: 'low', text: 'Mend it.', ...remedy }],
      }),
    );
  const advised = (remedy, change, node = 'master-0') =>
    remediesIn(
      diagnoseCluster((cluster) => (cluster.failUpdate([node], 'my own failure'), change(cluster)), {}, [own(remedy)]),
      'mine',
    )[0];
  const sick = (cluster) => members(cluster, 3, 'master-1');

  test.each([
    { preconditions: [{ text: 'it is safe', fact: 'other-masters-ready' }] },
    { preconditions: [{ text: 'it is safe', fact: 'masters-ready' }] },
    { takesDown: 'node' },
    { text: 'Reboot the node.' },
    { command: 'ssh core@{{node}} sudo reboot', risk: 'read-only' },
    { command: 'oc adm drain {{node}}', takesDown: 'nothing' },
  ])('%j passes the gate', (remedy) => {
    expect(advised(remedy, () => {})).toMatchObject({ risk: 'high', recheck: expect.stringContaining('etcdctl') });
    const refused = advised(remedy, sick);
    expect(refused).toMatchObject({ risk: 'do-not', command: null });
    expect(refused.preconditions.filter(({ text }) => text === 'it is safe')).not.toContainEqual(
      expect.objectContaining({ verdict: 'met' }),
    );
  });

  test('keeps its risk on a worker, unless it speaks of the masters', () => {
    expect(advised({ text: 'Reboot the node.' }, sick, 'worker-0').risk).toBe('low');
    expect(advised({ text: 'Reboot each master.' }, sick, 'worker-0').risk).toBe('do-not');
  });

  test.each(['ssh core@<master-c> sudo reboot', 'oc adm drain --force cp-2', 'oc debug node/{{other}} -- reboot'])(
    '`%s` may hit a master, although the finding is about a worker',
    (command) => {
      expect(advised({ command }, sick, 'worker-0').risk).toBe('do-not');
      expect(advised({ command: 'ssh -t core@{{node}} sudo reboot' }, sick, 'worker-0').risk).toBe('low');
    },
  );

  test('may not restore a backup while a majority works', () => {
    const restore = { command: 'sudo /usr/local/bin/cluster-restore.sh /home/core/backup' };
    expect(advised(restore, sick).risk).toBe('do-not');
    expect(advised(restore, (cluster) => members(cluster, 3, 'master-1', 'master-2')).risk).toBe('high');
  });

  test.each([
    ['oc debug node/{{node}} -- chroot /host systemctl reboot', 'node'],
    ['ssh core@{{node}} "sudo shutdown -r now"', 'node'],
    ['oc debug node/{{node}} -- chroot /host systemctl restart kubelet', 'node'],
    ['oc debug node/{{node}} -- touch /host/run/machine-config-daemon-force', 'node'],
    ['oc annotate node {{node}} \\\n  machineconfiguration.openshift.io/desiredConfig=x', 'node'],
    ['oc delete machines.machine.openshift.io {{name}} -n openshift-machine-api', 'node'],
    ['oc delete node/{{node}}', 'node'],
    ['oc delete mc 99-mine', 'pool'],
    [`oc patch mcp/master --type merge -p '{"spec":{"paused":false}}'`, 'pool'],
    ['oc -n openshift-etcd delete pod etcd-{{node}}', 'masters'],
    ['oc edit proxy/cluster', 'masters'],
    ['etcdctl --command-timeout=30s defrag', 'masters'],
    ['etcdctl member remove 1a2b', 'etcd-member'],
    ['sudo mv /var/lib/etcd /tmp', 'etcd-member'],
    [`oc patch mcp/master --type merge -p '{"spec":{"paused":true}}'`, null],
    ['ssh core@{{node}} last reboot', null],
    [`oc adm node-logs {{node}} | grep -E 'reboot|shutdown'`, null],
    ['oc debug node/{{node}} -- chroot /host ls /run/machine-config-daemon-force', null],
    ['oc -n openshift-machine-config-operator delete pod machine-config-daemon-abcde', null],
    ['oc get nodes,mcp,machineconfigs', null],
  ])('with the command %j takes down: %s', (command, outage) => {
    expect(outageOf(own({ command }).remedies[0])).toBe(outage);
  });

  test.each([
    ['Drain the node and restart CRI-O.', 'node'],
    ['Power-cycle the host.', 'node'],
    ['Restart {{node}}.', 'node'],
    ['Shut the VM down and add memory.', 'node'],
    ['Correct it. The pool then reboots.', 'pool'],
    ['Every node reboots.', 'masters'],
    ['Replace the unhealthy etcd member.', 'etcd-member'],
    ['Restore etcd from the last backup.', 'etcd'],
    ['Restore the file. This needs no reboot or drain.', null],
    ['Scale it up. The drain then goes on.', null],
    ['Replace the node’s certificate.', null],
  ])('with the text %j takes down: %s', (text, outage) => {
    expect(outageOf(own({ text }).remedies[0])).toBe(outage);
  });
});
