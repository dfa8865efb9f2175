import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { outageOfCommand, outageOfText } from '#analyzer/diagnosis/gate/takes-down.ts';
import { fillCommand } from '#analyzer/text/template.ts';
import { renderedName, setCondition, type TestCluster } from '../../support/cluster.ts';
import { diagnoseCluster, signatures } from '../../support/memory-snapshot.ts';
import { addPod, waiting } from '../../support/workloads.ts';

const remedies = signatures.flatMap(({ id, remedies }) => remedies.map((remedy) => ({ id, ...remedy })));
const changes = remedies.filter(({ risk }) => risk === 'low' || risk === 'high');
const commands = signatures.flatMap(({ id, tags, remedies, collect }) =>
  [...remedies, ...collect].flatMap(({ text, command, risk = 'read-only' }) =>
    command ? [{ id, tags, text, command, risk }] : [],
  ),
);
const named = (some) => some.map(({ id, text }) => `${id}: ${text}`);

describe('every built-in remedy', () => {
  /** Wider than what the gate itself recognises, so that a new wording needs a decision and cannot slip by. */
  const MAY_DISRUPT =
    /reboot|drain|restart|roll|power|shut|wipe|enlarge|resize|replace|reinstall|provision|upgrade|pause|cordon|master|control.?plane|etcd|member|kubelet|cri-?o|machine-?(?:config|set)|ostree/i;

  test('that is risky, or speaks of anything that may disrupt a node, says what it takes down', () => {
    const suspects = changes.filter(
      ({ risk, text, command = '' }) => risk === 'high' || MAY_DISRUPT.test(`${text} ${command}`),
    );
    expect(named(suspects.filter(({ takesDown }) => !takesDown))).toEqual([]);
  });

  test('whose command or text takes something down admits it, and is high risk', () => {
    const disruptive = changes.filter(
      ({ text, command, takesDown = 'nothing' }) =>
        takesDown !== 'nothing' || outageOfCommand(command) || outageOfText(text),
    );
    expect(named(disruptive.filter(({ risk, takesDown }) => risk !== 'high' || takesDown === 'nothing'))).toEqual([]);
  });

  /** Gives the remedy, without its own conditions, to a finding about master-0. */
  function advise({ id, ...remedy }, change: (cluster: TestCluster) => unknown) {
    const rule = { in: ['node-update'], logs: [], literal: 'some failure', values: {} };
    const signature = {
      ...signatures.find((other) => other.id === id),
      ...{ match: [rule], check: undefined, requires: [], while: [], grace: undefined },
      remedies: [{ ...remedy, when: undefined, unless: undefined, preconditions: [] }],
    };
    const broken = (cluster) => (cluster.failUpdate(['master-0'], rule.literal), change(cluster));
    return diagnoseCluster(broken, {}, [signature]).findings[0].remedies.at(-1);
  }

  test.each(changes.filter(({ takesDown = 'nothing' }) => takesDown !== 'nothing'))(
    'passes the gate: $id, which takes down $takesDown',
    (remedy) => {
      expect(advise(remedy, () => {})).toMatchObject({ risk: 'high', recheck: expect.stringContaining('etcdctl') });
      for (const change of [
        (cluster) => cluster.loseNode('master-1', 60),
        (cluster) => (cluster.get('Node', 'master-1').spec.unschedulable = true),
        (cluster) => cluster.annotate('master-1', { desiredConfig: renderedName('master', 'new') }),
        (cluster) => cluster.degrade('etcd', 60, '2 of 3 members are available, master-1 is unhealthy'),
      ])
        expect(advise(remedy, change)).toMatchObject({ risk: 'do-not', command: null });
      const { preconditions } = advise(remedy, (cluster) => cluster.remove('ClusterOperator', 'etcd'));
      expect(preconditions.at(-1).verdict).toBe('unknown');
    },
  );
});

describe('every built-in command', () => {
  const having = (pattern: RegExp, some = commands) => named(some.filter(({ command }) => pattern.test(command)));

  test('is valid shell, with no pattern that zsh would refuse', () => {
    const filled = commands.map(({ command }) => fillCommand(command, {}).replace(/<\w+>/g, 'x'));
    execFileSync('bash', ['-n'], { input: filled.join('\n') });
    expect(filled.filter((command) => /[[*?]/.test(command.replace(/'[^']*'|"[^"]*"/g, '')))).toEqual([]);
  });

  test('that is read-only, or collects, changes nothing', () => {
    const looking = commands.filter(({ risk }) => risk === 'read-only');
    const change = /\s(?:delete|patch|edit|apply|create|annotate|label|scale|approve|rm|mv|touch|chmod|restart|fsck)\b/;
    expect([...having(change, looking), ...named(looking.filter(({ command }) => outageOfCommand(command)))]).toEqual(
      [],
    );
  });

  test('that can print a secret says so', () => {
    const unwarned = commands.filter(({ text, risk }) => risk === 'read-only' && !text.includes('sent securely'));
    const secret =
      /\b(?:proxy|controllerconfig|secrets?|machineconfigs?)\b[^;\n]* -o (?:yaml|json)\b|cat \S*(?:config\.json|currentconfig|content\.json|configdiff|proxy\.env)|gather bootstrap/;
    expect(having(secret, unwarned)).toEqual([]);
  });

  test.each([
    ['names Machines with their group, since the Cluster API has some too', /\s(?:get|delete) machines?(?![\w.])/],
    ['gathers network logs without the pod network', /must-gather(?!.*--host-network).*gather_network_logs/],
    ['goes on past a container without a previous run', /--all-containers --previous(?! --ignore-errors)/],
  ])('%s', (_, mistake) => {
    expect(having(mistake)).toEqual([]);
  });

  test('needs no debug pod on a node that cannot pull, is full or is down', () => {
    const unfit = signatures.filter(
      (signature) =>
        signature.area === 'images' ||
        signature.while.includes('node-not-ready') ||
        /disk|no room|credentials/.test(
          signature.area === 'nodes' ? signature.name : signature.title.replace(/ disk /, ''),
        ),
    );
    const theirs = commands.filter(({ id }) => unfit.some((signature) => signature.id === id));
    expect(having(/oc debug/, theirs)).toEqual([]);
  });
});

describe('a node that booted the wrong OS', () => {
  const advice = (version: string, change: (cluster: TestCluster) => unknown = () => {}) => {
    const { findings } = diagnoseCluster(
      (cluster) => (
        cluster.failUpdate(['worker-0'], 'expected target osImageURL example.com/os@sha256:0a'),
        change(cluster)
      ),
      { version },
    );
    const { remedies } = findings.find(({ signature }) => signature === 'mcd-osimageurl-mismatch');
    return [
      ...(remedies.some(({ text, risk }) => risk === 'high' && text.includes('rebase it by hand')) ? ['rebase'] : []),
      ...(remedies.some(({ command }) => command?.includes('daemon-force')) ? ['force'] : []),
    ];
  };
  const movingTo = (osImageURL: string) => (cluster: TestCluster) => {
    const current = cluster.get('MachineConfig', renderedName('worker', 'old'));
    current.spec.osImageURL = 'example.com/os@sha256:0a';
    const name = renderedName('worker', 'new');
    cluster.add({ ...current, metadata: { name }, spec: { ...current.spec, osImageURL } });
    cluster.annotate('worker-0', { desiredConfig: name });
  };

  test('is forced only where that puts the OS back', () => {
    expect(['4.12.40', '4.13.9', '4.14.0', '5.0.1'].map((version) => advice(version))).toEqual([
      ['rebase'],
      ['rebase'],
      ['force'],
      ['force'],
    ]);
    expect(advice('4.12.40', movingTo('example.com/os@sha256:0a'))).toEqual(['rebase']);
    expect(advice('4.12.40', movingTo('example.com/os@sha256:1b'))).toEqual(['force']);
  });

  test('gets both ways while its daemon may be of either release', () => {
    expect(advice('4.13.9', (cluster) => cluster.startUpgrade('4.14.2'))).toEqual(['rebase', 'force']);
  });
});

test('a refused pull secret can be corrected beside a sick etcd, unless that reboots the masters', () => {
  const risks = (version: string) =>
    diagnoseCluster(
      (cluster) => {
        addPod(
          cluster,
          'shop/web',
          60,
          waiting('ErrImagePull', 'reading manifest 1 in quay.io/a/b: unauthorized: authentication required'),
        );
        setCondition(cluster.get('ClusterOperator', 'etcd'), 'Degraded', 'True', 60);
      },
      { version },
    )
      .findings.find(({ signature }) => signature === 'image-pull-unauthorized')
      .remedies.map(({ risk }) => risk);
  expect([risks('4.16.20'), risks('4.6.9')]).toEqual([
    ['read-only', 'low', 'high'],
    ['read-only', 'low', 'do-not'],
  ]);
});
