import { expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { TestCluster } from '../../support/cluster.ts';
import { writeFolder } from '../../support/files.ts';

const PREFIX = 'shop-prod-x7k2p-';

function imported() {
  const cluster = new TestCluster();
  cluster.get('Node', 'worker-1').status.allocatable = { cpu: '3500m', memory: '15222808Ki' };
  const event = {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: 'rebooted', namespace: 'default' },
    involvedObject: { kind: 'Node', name: 'worker-1' },
    reason: 'Rebooted',
  };
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'etcd-master-0', namespace: 'openshift-etcd' },
    spec: { nodeName: 'master-0' },
  };
  const files = {
    ...cluster.asGather(),
    'more.json': JSON.stringify({ kind: 'List', items: [event, pod] }),
    'nodes/worker-1/worker-1_logs_kubelet':
      'Mar 12 14:00:00.000000 worker-1 kubenswrapper[1]: I0312 14:00:00.000000 1 a.go:1] hello\n',
    'namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log': 'elected\n',
  };
  const lengthen = (text) => text.replace(/\b(master|worker)-(\d)(?![\da-f])/g, `${PREFIX}$1-$2`);
  const { run } = commandLine();
  run([
    'import',
    writeFolder(Object.fromEntries(Object.entries(files).map((file) => file.map(lengthen)))),
    '--case',
    'c',
  ]);
  return (line: string) => run([...line.split(' '), '--case', 'c']);
}

test('takes a node, and what is named after it, by the short name that the window shows', () => {
  const run = imported();
  const answers = {
    'get node worker-1': `${PREFIX}worker-1`,
    'describe node/worker-1': 'cpu 3.5, memory 14.5Gi',
    'get pod etcd-master-0 -n openshift-etcd': `etcd-${PREFIX}master-0`,
    'get pods -A --field-selector spec.nodeName=master-0': `etcd-${PREFIX}master-0`,
    'events --node worker-1': 'Rebooted',
    'events --for node/worker-1': 'Rebooted',
    'logs --node worker-1': 'hello',
    'logs etcd-master-0': 'elected',
    'search hello --node worker-1': 'hello',
    'capacity --node worker-1': `${PREFIX}worker-1`,
    'case pin node/worker-1': `${PREFIX}worker-1`,
  };
  for (const [line, answer] of Object.entries(answers)) {
    const { status, stdout, stderr } = run(line);
    expect([status, stdout + stderr], line).toEqual([0, expect.stringContaining(answer)]);
  }
  expect(run('get node 1')).toMatchObject({ status: 1, stderr: expect.stringContaining('could be any of') });
  expect(run('get node worker-9')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"worker-9" not found'),
  });
});
