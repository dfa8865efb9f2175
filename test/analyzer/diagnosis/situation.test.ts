import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { parseSignature } from '#analyzer/diagnosis/signature.ts';
import { fitCommand } from '#analyzer/diagnosis/situation/commands.ts';
import { fillCommand } from '#analyzer/text/template.ts';
import { setCondition } from '../../support/cluster.ts';
import { diagnoseCluster, diagnosePaste, signatures } from '../../support/memory-snapshot.ts';
import { addPod, waiting } from '../../support/workloads.ts';

const commandsOf = ({ findings }) =>
  findings
    .flatMap(({ remedies, collect }) => [...remedies, ...collect])
    .flatMap(({ command, recheck }) => [command, recheck])
    .filter(Boolean)
    .join('\n');
const examples = signatures.flatMap(({ examples }) => examples.match.slice(0, 1));
const NEEDS_API = /(?:^|; )(?:oc (?!mirror|image |adm release )|kubectl )/m;
const REFUSED =
  '$ oc get nodes\nThe connection to the server api.example.com:6443 was refused - did you specify the right host or port?';
const NODES = '$ oc get nodes\nNAME       STATUS   ROLES    AGE   VERSION\nmaster-0   Ready    master   90d   v1.29.9';
const UNKNOWN_ERROR = 'level=fatal msg=the widget does not fit';

describe('before a cluster exists', () => {
  test.each([
    [`$ openshift-install create cluster\n${UNKNOWN_ERROR}`, /\.openshift_install\.log/],
    [`$ openshift-install agent wait-for bootstrap-complete\n${UNKNOWN_ERROR}`, /agent-gather/],
    [`Mar 04 10:00:21 localhost bootkube.sh[2410]: Error: the widget does not fit`, /gather bootstrap/],
    [`$ oc mirror -c set.yaml file://disk --v2\n${UNKNOWN_ERROR}`, /image set configuration/],
  ])('what is asked for suits the tool: %s', (text, wanted) => {
    const analysis = diagnosePaste(text);
    expect(JSON.stringify(analysis.findings[0].collect)).toMatch(wanted);
    expect(commandsOf(analysis)).not.toMatch(NEEDS_API);
  });

  test.each([
    '$ openshift-install version\nopenshift-install 4.16.1',
    '$ openshift-install create cluster\nINFO It is now safe to remove the bootstrap resources',
    `$ openshift-install create cluster\n\n${NODES}`,
  ])('is not concluded from %s', (text) => {
    expect(commandsOf(diagnosePaste(`${text}\n$ ./check\n${UNKNOWN_ERROR}`))).toContain('oc adm must-gather');
  });

  test('the temporary API is asked, but starts no pod', () => {
    const commands = commandsOf(
      diagnosePaste(
        `level=error msg=Bootstrap failed to complete: timed out\n${NODES}\nUnable to register node: Unauthorized`,
      ),
    );
    expect(commands).toMatch(/oc get csr[^]*gather bootstrap|gather bootstrap[^]*oc get csr/);
    expect(commands).not.toMatch(/must-gather|oc debug/);
  });
});

describe('while the API is down', () => {
  test('no known failure gets a command that needs it', () => {
    expect(examples.filter((text) => NEEDS_API.test(commandsOf(diagnosePaste(`${text}\n${REFUSED}`))))).toEqual([]);
  });

  test('a lost quorum gets its recovery, and no must-gather', () => {
    const analysis = diagnoseCluster((cluster) => {
      const message =
        'EtcdMembersAvailable: 1 of 3 members are available, master-1 is unhealthy, master-2 is unhealthy';
      setCondition(cluster.get('ClusterOperator', 'etcd'), 'Available', 'False', 60, message);
    });
    expect(commandsOf(analysis)).toMatch(/ssh core@master-0 .*etcdctl/);
    expect(commandsOf(analysis)).not.toMatch(NEEDS_API);
  });

  test('ends when it answers again', () => {
    expect(
      commandsOf(diagnosePaste(`${REFUSED}\n${NODES}\n$ ./check\nCSR: csr-abcde: failed to find machine for node a`)),
    ).toMatch(NEEDS_API);
  });
});

describe('a host that the cluster cannot reach', () => {
  const CONFLICT = 'error: Could not depsolve transaction; 1 problem detected';

  test('is entered over SSH if it is down', () => {
    const commandsIf = (change) =>
      commandsOf(diagnoseCluster((cluster) => (cluster.failUpdate(['worker-0'], CONFLICT), change(cluster))));
    expect(commandsIf(() => {})).toContain('oc debug node/worker-0 -- chroot /host rpm-ostree status');
    expect(commandsIf((cluster) => cluster.loseNode('worker-0', 60))).toContain(
      'ssh core@worker-0 sudo rpm-ostree status',
    );
    expect(commandsIf((cluster) => cluster.loseNode('worker-0', 60))).not.toMatch(/oc debug|node-logs/);
  });

  test('or has never joined, however healthy the pools are', () => {
    const analysis = diagnosePaste(`$ oc get mcp
NAME     CONFIG                 UPDATED   UPDATING   DEGRADED
master   rendered-master-0f1e   True      False      False
worker   rendered-worker-0f1e   True      False      False
$ journalctl -u machine-config-daemon-firstboot
Jun 21 11:03:12 worker-9 machine-config-daemon[2190]: ${CONFLICT}`);
    expect(analysis.findings[0]).toMatchObject({ signature: 'rpm-ostree-package-conflict', status: 'current' });
    expect(commandsOf(analysis)).toContain('ssh core@worker-9 sudo rpm-ostree status');
    expect(commandsOf(analysis)).not.toMatch(/oc debug|node-logs/);
  });

  test('gets valid shell for every built-in command', () => {
    const templates = signatures.flatMap(({ remedies, collect }) =>
      [...remedies, ...collect].flatMap(({ command }) => command ?? []),
    );
    const fitted = [false, true].flatMap((isPlainKubernetes) =>
      templates.flatMap((template) => fitCommand(template, { api: 'up', isPlainKubernetes }, 'out', true) ?? []),
    );
    execFileSync('bash', ['-n'], {
      input: fitted.map((one) => fillCommand(one, {}).replace(/<\w+>/g, 'x')).join('\n'),
    });
    expect(fitted.filter((command) => /oc debug|node-logs/.test(command))).toEqual([]);
  });

  test('keeps a file’s name one word at the far end', () => {
    const template = fitCommand('oc debug node/{{node}} -- chroot /host stat {{file}}', { api: 'down' }, 'fit', true);
    expect(fillCommand(template, { node: 'a', file: '/etc/x; reboot' })).toBe('ssh core@a sudo stat <file>');
  });

  test('gets all of a change or none of it', () => {
    const change = 'oc adm cordon {{node}}; ssh core@{{node}} sudo reboot';
    expect(fitCommand(change, { api: 'down' }, 'fit', false)).toBeNull();
  });
});

describe('on another Kubernetes', () => {
  const session = (text: string) => `$ kubectl -n shop logs web-1\n${text}`;

  test('no known failure gets a command of OpenShift', () => {
    const foreign = examples.filter((text) => {
      const commands = commandsOf(diagnosePaste(session(text)));
      return /\bkubectl /.test(commands) && /(?:^|; )oc |openshift|core@/m.test(commands);
    });
    expect(foreign).toEqual([]);
    expect(commandsOf(diagnosePaste(session(UNKNOWN_ERROR)))).toMatch(/^kubectl cluster-info dump[^\n]*$/);
  });

  test('is not concluded from kubectl alone', () => {
    expect(commandsOf(diagnosePaste(`$ kubectl -n openshift-dns logs a\n${UNKNOWN_ERROR}`))).toContain(
      'oc adm must-gather',
    );
  });
});

describe('a log that is at hand', () => {
  const reader = parseSignature(`{id: a, name: A, title: A, area: a, severity: warning, role: cause, meaning: A,
    match: [{in: [pod], literal: CrashLoopBackOff}],
    remedies: [{risk: read-only, text: Read it., command: 'oc -n {{namespace}} logs {{pod}} --previous'}],
    collect: [{text: The journal, command: 'oc adm node-logs {{podNode}} -u crio'}]}`);
  const advice = (...paths: string[]) =>
    diagnoseCluster(
      (cluster) => {
        addPod(cluster, 'shop/web', 60, waiting('CrashLoopBackOff', 'back-off'));
        const node = cluster.get('Pod', 'web').spec.nodeName;
        for (const path of paths) cluster.logs[path.replaceAll('NODE', node)] = 'a line\n';
      },
      {},
      [reader],
    ).findings[0];

  test('is pointed to, and not asked for', () => {
    const previous = 'namespaces/shop/pods/web/app/app/logs/previous.log';
    expect(advice(previous, 'nodes/NODE/NODE_logs_crio')).toMatchObject({
      remedies: [{ text: `Read it. It was collected as ${previous}.`, command: null }],
      collect: [],
    });
  });

  test('must be of the same run, unit and node', () => {
    const { remedies, collect } = advice(
      'namespaces/shop/pods/web/app/app/logs/current.log',
      'nodes/NODE/NODE_logs_kubelet',
      'nodes/other/other_logs_crio',
    );
    expect([...remedies, ...collect].map(({ command }) => command)).toEqual([
      'oc -n shop logs web --previous',
      expect.stringContaining('-u crio'),
    ]);
  });
});
