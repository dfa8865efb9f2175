import { describe, expect, test } from 'vitest';
import { alarms, chains } from '../../support/library.ts';
import { diagnosePaste, signatures } from '../../support/memory-snapshot.ts';

const klog = (second: number, text: string, level = 'E') =>
  `${level}0312 14:00:${10 + second}.000000  1 main.go:1] ${text}\n`;
const pools = (worker: string) => `$ oc get mcp
NAME     CONFIG                 UPDATED   UPDATING   DEGRADED
master   rendered-master-0f1e   True      False      False
worker   rendered-worker-0f1e   ${worker}
`;
const [UPDATED, UPDATING, DEGRADED] = [
  'True      False      False',
  'False     True       False',
  'False     True       True',
];
const nodes = (status: string) => `$ oc get nodes
NAME       STATUS                        ROLES    AGE   VERSION
master-0   Ready                         master   90d   v1.29.9
worker-0   ${status.padEnd(27)}   worker   90d   v1.29.9
`;
const DRIFT = 'Marking Degraded due to: content mismatch for file "/etc/chrony.conf"';

describe('each signature’s examples, pasted alone', () => {
  const examples = signatures.flatMap((signature) => signature.examples.match.map((text) => ({ ...signature, text })));

  test.each(examples)('$id is told in whole sentences, or gives way to a signature that it names', (example) => {
    const { findings } = diagnosePaste(example.text);
    const own = findings.some(({ signature }) => signature === example.id);
    expect(own || (findings.length > 0 && example.yieldsTo.length + example.requires.length > 0)).toBe(true);
    const prose = findings.flatMap(({ title, meaning, remedies }) => [
      title,
      meaning,
      ...remedies.map(({ text }) => text),
    ]);
    expect(prose.join(' ')).not.toMatch(/<(?!masked)\w+>|\{\{/);
  });
});

describe('one error is one cause', () => {
  test('in every example', () => {
    const causesOf = (text: string) => alarms(diagnosePaste(text)).filter(({ role }) => role === 'cause');
    expect(signatures.flatMap(({ examples }) => examples.match).filter((text) => causesOf(text).length > 1)).toEqual(
      [],
    );
  });

  test.each([
    [
      'dns-record-missing',
      'GET error: Get "https://api-int.a.example:22623/config/master": dial tcp: lookup api-int.a.example on 192.0.2.1:53: no such host',
    ],
    [
      'boot-partition-full',
      'error running rpm-ostree kargs --append=a: error: Installing kernel: regfile copy: No space left on device',
    ],
  ])('and the innermost: %s', (signature, text) => {
    expect(alarms(diagnosePaste(text)).filter(({ role }) => role === 'cause')).toMatchObject([{ signature }]);
  });
});

test('an event without its object still gets a whole title', () => {
  const row = '  Warning  FailedCreatePodSandBox  2m (x40 over 1h)  kubelet  timed out waiting for OVS port binding\n';
  expect(alarms(diagnosePaste(row))).toMatchObject([{ title: 'OVN does not connect new pods' }]);
});

describe('now or history', () => {
  test('an error counts until the same log shows a recovery', () => {
    const recovery = (second: number) => klog(second, 'Validated on-disk state', 'I');
    expect(chains(diagnosePaste(recovery(0) + klog(1, DRIFT)))).toEqual(['mcd-content-mismatch']);
    expect(diagnosePaste(klog(1, DRIFT) + recovery(2)).findings).toMatchObject([
      { status: 'history', severity: 'info' },
    ]);
  });

  test('another host’s recovery does not clear it', () => {
    const journal = (host: string, text: string) => `Mar 12 14:00:00 ${host} machine-config-daemon[1]: ${text}\n`;
    const report = diagnosePaste(journal('worker-0', DRIFT) + journal('worker-1', 'Validated on-disk state'));
    expect(alarms(report)).toMatchObject([{ title: expect.stringContaining('on worker-0') }]);
  });

  test.each([
    [UPDATED, []],
    [UPDATING, ['mcd-content-mismatch']],
    [DEGRADED, ['mcd-content-mismatch', 'failing-without-message < mcd-content-mismatch']],
  ])('the pools beside a log say whether it still holds: %s', (state, expected) => {
    expect(chains(diagnosePaste(`${pools(state)}$ oc logs machine-config-daemon-a\n${klog(1, DRIFT)}`))).toEqual(
      expected,
    );
  });

  test.each([
    ['NotReady,SchedulingDisabled', UPDATING, []],
    ['NotReady,SchedulingDisabled', UPDATED, ['node-not-ready']],
    ['NotReady', UPDATING, ['node-not-ready']],
  ])('a node that is %s beside a pool that is %s', (status, state, expected) => {
    expect(chains(diagnosePaste(pools(state) + nodes(status)))).toEqual(expected);
  });

  test.each([
    ['an installation that finished', 'ERROR Bootstrap failed to complete: timed out\nINFO Install complete!\n'],
    ['a search for an error', '$ oc logs daemon-a | grep "content mismatch for file /etc/motd"\n'],
    [
      'a failed command beside healthy pools',
      `${pools(UPDATED)}$ oc get mc 99\nError from server (NotFound): not found\n`,
    ],
    ['a lone symptom', klog(1, 'etcdserver: leader changed')],
    ['routine noise', klog(1, 'error retrieving resource lock shop/lock: timeout')],
    ['a pending alert', 'KubePersistentVolumeFillingUp pending\n'],
    [
      'the old half of a change of status',
      klog(
        1,
        'Status for clusteroperator/dns changed: Degraded message changed from "no space left on device" to ""',
        'I',
      ),
    ],
  ])('%s gives no warning', (_, text) => {
    expect(alarms(diagnosePaste(text))).toEqual([]);
  });
});

describe('cause or symptom', () => {
  test('the innermost error leads, even if YAML folded it in two', () => {
    const report =
      diagnosePaste(`  - message: 'Node worker-0 is reporting: "unexpected on-disk state validating against rendered-worker-0f1e: content
      mismatch for file /etc/motd"'
    type: NodeDegraded`);
    expect(report.findings).toMatchObject([{ title: '/etc/motd was changed on worker-0 outside of a MachineConfig' }]);
  });

  test('a reason in a log explains the state in a table, whose row is quoted', () => {
    const fault = 'Mar 12 14:00:00 worker-0 kubenswrapper[9]: failed to validate kubelet configuration: maxPods\n';
    const report = diagnosePaste(`${nodes('NotReady')}$ journalctl -u kubelet\n${fault}`);
    expect(chains(report)).toEqual(['kubelet-config-rejected', 'node-not-ready < kubelet-config-rejected']);
    expect(report.findings[1].evidence[0]).toMatchObject({
      line: 4,
      text: expect.stringMatching(/^worker-0 +NotReady/),
    });
  });

  test('a fault on another node stays a separate cause', () => {
    const fault = 'Mar 12 14:00:00 worker-9 kubenswrapper[9]: failed to validate kubelet configuration: maxPods\n';
    expect(chains(diagnosePaste(`${nodes('NotReady')}$ journalctl -u kubelet\n${fault}`))).toEqual([
      'kubelet-config-rejected',
      'node-not-ready',
    ]);
  });
});

describe('when nothing matches', () => {
  test('the innermost part of a fatal error is shown, without its secret', () => {
    const [finding] = diagnosePaste(
      klog(1, 'starting: loading: the flux capacitor at https://doc:hunter2@example.com is not charged', 'F'),
    ).findings;
    expect(finding).toMatchObject({ signature: 'unrecognised', severity: 'warning' });
    expect(finding.title).toMatch(/^Error: .*the flux capacitor .* is not charged$/);
    expect(JSON.stringify(finding)).not.toContain('hunter2');
  });

  test('an error that the program survives is only a note', () => {
    expect(diagnosePaste(klog(1, 'the flux capacitor is low')).findings).toMatchObject([{ severity: 'info' }]);
  });

  test('a crashing pod’s last words are the cause', () => {
    const { findings } = diagnosePaste(`$ oc get pods
NAME    READY   STATUS             RESTARTS   AGE
web-1   0/1     CrashLoopBackOff   9          40m
$ oc logs web-1
${klog(1, 'the flux capacitor is not charged', 'F')}`);
    expect(findings).toMatchObject([
      { title: 'Pod web-1 keeps crashing: the flux capacitor is not charged', evidence: [{ line: 5 }] },
      { signature: 'pod-crash-loop', role: 'symptom' },
    ]);
  });
});

test('two rows on one line, where the line breaks were lost, are two pieces of evidence', () => {
  const rows = Array.from(
    { length: 40 },
    (_, at) => `worker-${at + 1} ${at ? 'Ready' : 'NotReady'} worker 90d v1.29.9`,
  );
  const text = [nodes('NotReady'), ...rows].join(' ').replace(/\s+/g, ' ');
  const quoted = alarms(diagnosePaste(text)).flatMap(({ evidence }) => evidence.map(({ object }) => object?.name));
  expect(quoted).toEqual(expect.arrayContaining(['worker-0', 'worker-1']));
});
