import { describe, expect, test } from 'vitest';
import { gravestSnapshot, headlineOf } from '#analyzer/diagnosis/headline.ts';
import { ticketOf } from '#analyzer/diagnosis/ticket.ts';
import { alarms } from '../../support/library.ts';
import { diagnosePaste } from '../../support/memory-snapshot.ts';

const causesOf = (...parts: string[]) =>
  alarms(diagnosePaste(parts.join('\n'))).filter(({ explainedBy }) => explainedBy === null);
const titlesOf = (...parts: string[]) => causesOf(...parts).map(({ title }) => title);

const POD = 'web-5f7c9d6b84-w2k8p';
const pods = (row = '1/1     Running   0          3h') => `$ kubectl get pods
NAME                   READY   STATUS    RESTARTS   AGE
${POD}   ${row}
`;
const events = (...rows: string[]) => `$ kubectl get events
LAST SEEN   TYPE      REASON   OBJECT   MESSAGE
${rows.join('\n')}
`;
const deployment = ({ container = '', rest = '', available = 1 } = {}) => `$ kubectl describe deploy web
Name:                   web
Namespace:              shop
Labels:                 <none>
Selector:               app=web
Replicas:               1 desired | 1 updated | 1 total | ${available} available | ${1 - available} unavailable
StrategyType:           RollingUpdate
Pod Template:
  Labels:  app=web
  Containers:
   web:
    Image:      registry.example.com/web:1
    Port:       8080/TCP
    Host Port:  0/TCP
${container || '    Environment:  <none>'}
    Mounts:       <none>
${rest || '  Volumes:        <none>'}
Events:  <none>
`;
const service = (selector: string, target: string, endpoints = '10.0.0.5:8080') => `$ kubectl describe svc web
Name:              web
Namespace:         shop
Labels:            <none>
Selector:          ${selector}
Type:              ClusterIP
IP Family Policy:  SingleStack
Port:              http  80/TCP
TargetPort:        ${target}/TCP
Endpoints:         ${endpoints}
`;

describe('pasted objects join the graph', () => {
  test.each([
    [/^Service web in shop sends traffic to targetPort 9090, .* it has 8080$/, service('app=web', '9090')],
    [/^Service web in shop selects pods labelled app=wbe, .*has app=web/, service('app=wbe', '8080', '<none>')],
    [/^Service web in shop sends traffic to targetPort http/, service('app=web', 'http', '<none>')],
  ])('%s', (title, described) => {
    expect(titlesOf(pods(), deployment(), described)).toEqual([expect.stringMatching(title)]);
  });

  test.each(['8080', 'http'])('a Service that reaches its pods on port %s is in order', (target) => {
    expect(titlesOf(pods(), deployment(), service('app=web', target))).toEqual([]);
  });

  test('a row has the volumes of its Deployment, and a whole list shows what is absent', () => {
    const rest =
      '  Volumes:\n   tls:\n    Type:        Secret (a volume populated by a Secret)\n    SecretName:  web-tls';
    const session = (filter: string) => [
      pods('0/1     ContainerCreating   0          30m'),
      deployment({ rest, available: 0 }),
      `$ kubectl get secrets${filter}\nNAME   TYPE     DATA   AGE\ndb     Opaque   1      3h\n`,
    ];
    expect(titlesOf(...session(''))).toEqual(['Deployment web in shop names Secret web-tls, which does not exist']);
    expect(titlesOf(...session(' | head')).join()).not.toContain('does not exist');
  });

  test('a liveness probe that restarts a ready pod is the headline', () => {
    const probe = '    Liveness:   http-get http://:8080/live delay=0s timeout=1s period=5s #success=1 #failure=1';
    const warning = `30s   Warning   Unhealthy   pod/${POD}   Liveness probe failed: context deadline exceeded`;
    const ready = pods('1/1     Running   7 (40s ago)   20m');
    expect(titlesOf(ready, deployment({ container: probe }), events(warning))).toEqual([
      expect.stringMatching(/^Deployment web in shop has a liveness probe that keeps killing container web/),
    ]);
    expect(titlesOf(ready, events(warning))).toEqual([expect.stringMatching(/is killed again and again by a probe/)]);
  });

  describe('the log of a ready pod leads to what it cannot reach', () => {
    const caller = (error: string) => `$ kubectl get pods
NAME                     READY   STATUS    RESTARTS   AGE
${POD}     1/1     Running   0          3h
front-6d9c7b5f48-2xkqp   1/1     Running   0          3h

$ kubectl logs deploy/front
Error: ${error}
Error: ${error}
`;
    const policy = (rule: string) => `$ kubectl describe networkpolicy closed
Name:         closed
Namespace:    shop
Created on:   2024-03-12 10:18:24 +0000 UTC
Spec:
  PodSelector:     app=web
  Allowing ingress traffic:
${rule}
  Not affecting egress traffic
  Policy Types: Ingress
`;
    const web = [deployment(), service('app=web', '8080')];

    test('a port that the Service lacks', () => {
      expect(titlesOf(caller('connect ETIMEDOUT web:81'), ...web)).toEqual([
        expect.stringMatching(/^Service web in shop has no port 81/),
      ]);
    });

    test.each([
      ['    <none> (Selected pods are isolated for ingress connectivity)', true],
      ['    To Port: 9090/TCP\n    From:\n      PodSelector: <none>', true],
      ['    To Port: 8080/TCP\n    From:\n      PodSelector: <none>', false],
    ])('a policy that allows %j', (rule, blocks) => {
      const [cause] = causesOf(caller('connect ETIMEDOUT web:80'), ...web, policy(rule));
      expect(cause.signature).toBe(blocks ? 'network-policy-blocks' : 'unrecognised');
    });
  });

  test('a node that went NotReady a minute ago is the headline', () => {
    const nodes = 'NAME   STATUS     ROLES    AGE   VERSION\nwk-0   NotReady   worker   90d   v1.29.9\n';
    const gone = '60s   Normal   NodeNotReady   node/wk-0   Node wk-0 status is now: NodeNotReady';
    expect(titlesOf('$ kubectl get nodes', nodes, events(gone))).toEqual([expect.stringMatching(/^wk-0 is NotReady/)]);
  });

  test('events of a pod that is gone, or of a claim that is bound, are history', () => {
    const claims =
      '$ kubectl get pvc\nNAME   STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE\ndata   Bound    pv-1     1Gi        RWO            fast           9m\n';
    const old = events(
      '5m   Warning   Failed   pod/web-6d9c7b5f48-2xkqp   Failed to pull image "web:0": unauthorized: authentication required',
      '8m   Warning   ProvisioningFailed   persistentvolumeclaim/data   storageclass.storage.k8s.io "fast" not found',
    );
    expect(titlesOf(pods(), claims, old)).toEqual([]);
  });
});

describe('any stated failure surfaces', () => {
  test('in the later lines of an event’s message', () => {
    expect(
      titlesOf(
        '$ oc describe pod db\nEvents:\n  Type     Reason       Age   From     Message',
        '  Warning  FailedMount  9s (x49 over 11m)  kubelet  MountVolume.SetUp failed for volume "a" : mount failed: exit status 32',
        'Mounting command: mount',
        'Output: mount.nfs: Protocol not supported',
      ),
    ).toEqual([expect.stringContaining('Protocol not supported')]);
  });

  test('at the end of a container’s previous run, though it logged on while it shut down', () => {
    expect(
      titlesOf(
        `${pods()}$ oc logs ${POD} -p`,
        ...[1, 2, 3].map((n) => `2024-01-14 12:03:1${n},000 ERROR ledger is corrupt`),
        '2024-01-14 12:03:16,000 INFO closing',
        '2024-01-14 12:03:17,000 INFO closed',
      ),
    ).toEqual([expect.stringContaining('ledger is corrupt')]);
  });

  test('as the first of the errors that one instant brings', () => {
    const said = (text: string, at: number) =>
      `{"level":"info","msg":"vmm: ${text}","ts":"2026-01-07T19:30:20.31${at}Z"}`;
    const lines = ['feature 0x1c is unsupported', 'Failed to load nic0', 'load failed: Operation not permitted'];
    expect(titlesOf('Migrations fail since today.', ...lines.map(said))).toEqual([expect.stringContaining('0x1c')]);
  });

  const klog = (minute: number, level: string, text: string) =>
    `${level}0312 14:${10 + minute}:00.000000  1 main.go:1] ${text}`;

  test.each([
    ['a warning of any reason', events('1m   Warning   Boiled   kettle/tea   the tank is empty')],
    ['a condition in YAML', '  - message: the tank is\n      empty\n    status: "True"\n    type: WaterDegraded'],
    [
      'one in the API’s order',
      '- type: Ready\n  status: "False"\n  message: the tank is empty\n- type: Clean\n  status: "True"',
    ],
    [
      'one in JSON',
      '[[{\n"message": "the tank is empty",\n"reason": "FillFailed",\n"status": "False",\n"type": "Filled"\n}]]',
    ],
    ['a validation error', 'The Kettle "tea" is invalid: spec.water: the tank is empty'],
    ['a tool’s health line', '$ ceph health\nHEALTH_WARN the tank is empty'],
    [
      'an error that a sentence quotes',
      'It fails, and we only get `cannot boil: invalid state: the tank is empty` in the console.',
    ],
  ])('%s', (_, text) => {
    expect(causesOf(text)).toMatchObject([{ role: 'cause', title: expect.stringContaining('the tank is empty') }]);
  });

  test.each([
    ['a healthy condition', '  - message: no errors were found\n    status: "False"\n    type: Degraded'],
    ['a person’s own words', 'We think that the upgrade failed because something is missing. Any ideas?'],
    ['a command', "$ oc logs web | grep 'error: permission denied'"],
    [
      'a line that its success follows',
      [klog(0, 'E', 'cannot apply "policy.yaml": unknown kind'), klog(1, 'I', 'Created "policy.yaml"')].join('\n'),
    ],
    [
      'an error that the reporter only asks about',
      `Is this normal?\n${klog(0, 'E', 'cannot read x: permission denied')}`,
    ],
  ])('%s is none', (_, text) => {
    expect(titlesOf(text)).toEqual([]);
  });

  test('the error that explains comes before the last one, and both are quoted', () => {
    const [cause] = causesOf(
      'Mar 12 14:00:00 wk-0 boil.sh[7]: boil.sh: line 8: kettlectl: command not found',
      'Mar 12 14:00:00 wk-0 systemd[1]: boil.service: Main process exited, code=exited, status=2/INVALIDARGUMENT',
      "Mar 12 14:00:00 wk-0 systemd[1]: boil.service: Failed with result 'exit-code'.",
    );
    expect(cause.title).toMatch(/^Error from boil.sh: .*kettlectl: command not found$/);
    expect(cause.evidence.map(({ line }) => line)).toEqual([1, expect.any(Number), expect.any(Number)]);
  });

  test('a failure that lasts beats one that ended long before', () => {
    const over = [0, 1, 2].map((minute) => klog(minute, 'E', 'dial tcp 192.0.2.1:80: connect: connection refused'));
    const lasting = [30, 40].map((minute) => klog(minute, 'E', 'the tank is missing'));
    expect(titlesOf(...over, ...lasting)).toEqual(['Error: the tank is missing']);
  });
});

describe('a ticket is one story', () => {
  const reporting = (node: string, error: string) => `Node ${node} is reporting: "${error}"`;
  const gone = (pool: string) =>
    `machineconfig.machineconfiguration.openshift.io \\"rendered-${pool}-${'0f'.repeat(16)}\\" not found`;
  const partsOf = (...texts: string[]) =>
    texts.map((text, at) => ({ id: `s${at}`, number: at + 4, ...diagnosePaste(text) }));

  test('a cause that a later comment shows explains the reporter’s failure, which still comes first', () => {
    const parts = partsOf(reporting('master-0', gone('master')), 'noProxy: .svc,etcd-0.,etcd-1.,etcd-2.', 'It works.');
    expect(ticketOf(parts)).toMatchObject({
      failures: [
        { parts: [{ position: 1 }], followsFrom: { cause: { position: 2, number: 5 } } },
        { title: expect.stringContaining('noProxy'), followsFrom: null },
      ],
      quiet: [{ position: 3 }],
    });
    expect(gravestSnapshot(parts.map((part) => ({ ...part, headline: headlineOf(part) })))?.id).toBe('s0');
  });

  test('one worker’s missing config does not explain the masters’ failures', () => {
    const differs = (pool: string) => `unexpected on-disk state validating against rendered-${pool}-${'9a'.repeat(16)}`;
    const lines = [
      reporting('worker-4', gone('worker')),
      reporting('worker-0', differs('worker')),
      reporting('master-0', differs('master')),
    ];
    expect(causesOf(...lines).map(({ signature }) => signature)).toContain('mcd-unexpected-on-disk-state');
  });
});

describe('a session that shows a Service only in part', () => {
  const timeouts = (error: string) => `❯ k -n shop logs deploy/web --tail=3\n${`ERROR ${error}\n`.repeat(3)}`;
  const web = `❯ k -n shop get pods --show-labels
NAME                   READY   STATUS    RESTARTS   AGE   LABELS
${POD}   1/1     Running   0          3h    app=web
`;

  test('finds cluster DNS scaled to 0, through an alias of kubectl', () => {
    const dns = `❯ k -n kube-system get svc,deploy
NAME               TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
service/kube-dns   ClusterIP   10.96.0.10   <none>        53/UDP    35d

NAME                      READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/coredns   0/0     0            0           35d
`;
    expect(titlesOf(web, timeouts('lookup db on 10.96.0.10:53: read: connection refused'), dns)).toEqual([
      expect.stringMatching(/^Deployment coredns.* is scaled to 0/),
    ]);
  });

  test('finds the policy before a pod that only Endpoints name', () => {
    const server = `$ kubectl -n shop get pods -o wide --show-labels
NAME   READY   STATUS    RESTARTS   AGE   IP         NODE   NOMINATED NODE   READINESS GATES   LABELS
db-0   1/1     Running   0          3h    10.0.0.7   n1     <none>           <none>            app=db
$ kubectl -n shop get endpoints
NAME   ENDPOINTS       AGE
db     10.0.0.7:8080   3h
$ kubectl -n shop describe netpol
Name:         closed
Namespace:    shop
Labels:       <none>
Spec:
  PodSelector:     app=db
  Allowing ingress traffic:
    To Port: <any> (traffic allowed to all ports)
    From:
      PodSelector: app=gateway
  Not affecting egress traffic
  Policy Types: Ingress
`;
    expect(titlesOf(web, timeouts("HTTPConnectionPool(host='db', port=8080): connect timed out"), server)).toEqual([
      expect.stringMatching(/^NetworkPolicy closed in shop does not let .* reach Service db/),
    ]);
  });
});

test('what merely times out comes after a failure that was pasted beside it', () => {
  const probe = 'Liveness probe failed: Get "http://10.0.0.5:8080/healthz": dial tcp 10.0.0.5:8080: i/o timeout';
  const causes = causesOf(
    events(
      `2m   Warning   Unhealthy   pod/${POD}   ${probe}`,
      `2m   Normal   Killing   pod/${POD}   Container web failed liveness probe, will be restarted`,
    ),
    '$ dmesg\n[8100.1] nf_conntrack: table full, dropping packet',
  );
  expect(causes.map(({ signature }) => signature)).toEqual(['node-conntrack-full', 'probe-kills-container']);
});

describe('of two failures in one paste', () => {
  const crashing = (name: string) => `${name}   0/1     CrashLoopBackOff   7 (21s ago)   31m`;

  test('a pod that cannot connect follows from the failing one that it names', () => {
    const titles = titlesOf(
      '$ oc get pods\nNAME    READY   STATUS             RESTARTS      AGE',
      crashing('app-0'),
      crashing('pgs-0'),
      '$ oc logs app-0\nERROR: Connection to pgs:5432 refused.',
      '$ oc logs pgs-0\nFATAL:  database files are incompatible with server',
    );
    expect(titles).toEqual([expect.stringContaining('database files are incompatible')]);
  });

  test('a reason of its own is not passed over for the timeouts of a pod that it names', () => {
    const causes = causesOf(
      events(
        `6m   Warning   Unhealthy   pod/${POD}   Readiness probe failed: Get "http://10.0.0.5/": context deadline exceeded`,
        `4m   Warning   FailedGetResourceMetric   horizontalpodautoscaler/web   invalid metric kettles of Pod ${POD}`,
      ),
    );
    expect(causes[0].title).toContain('invalid metric kettles');
  });

  test('an unknown error beside a known cause is shown, without an alarm', () => {
    const { findings } = diagnosePaste(
      [
        '$ oc logs deploy/scaler\nE1104 08:12:41.530977 1 list.go:126] Failed to list kettles: invalid spout "left"',
        events(`40s   Warning   FailedScheduling   pod/${POD}   0/4 nodes are available: 4 Insufficient cpu.`),
      ].join('\n'),
    );
    expect(findings.map(({ severity, title }) => [severity, title])).toContainEqual([
      'info',
      expect.stringContaining('invalid spout'),
    ]);
  });
});

test('a known error is history where the reporter and the pasted objects both show no harm', () => {
  const line = '[8100.1] nf_conntrack: table full, dropping packet';
  const node = '$ oc get nodes\nNAME    STATUS   ROLES    AGE   VERSION\ngpu-1   Ready    worker   3d    v1.34.2';
  expect(titlesOf('Is this to be expected?', line, node)).toEqual([]);
  expect(titlesOf('Is this to be expected?', line)).toHaveLength(1);
  expect(titlesOf('Requests get lost.', line, node)).toHaveLength(1);
});

test.each([
  [
    'an event that grep left under another field',
    `$ oc describe svc bus | grep metallb
Annotations:  metallb.io/address-pool: internal
              metallb.io/loadBalancerIPs: 192.0.2.185
  Warning  AllocationFailed  3m (x12 over 3h)  metallb-controller  Failed to allocate IP for "shop/bus": not allowed in config`,
    'metallb-no-address',
  ],
  [
    'the first of two conditions that yq printed without a separator',
    `$ oc get mcp worker -o yaml | yq '.status.conditions[]'
message: 'Failed to render configuration for pool worker: detected change to FIPS flag; refusing to modify FIPS'
status: "True"
type: RenderDegraded
message: ""
status: "False"
type: NodeDegraded`,
    'mcd-unreconcilable-fips',
  ],
  [
    'a row of the health of an upgrade',
    `$ oc adm upgrade status
SINCE    LEVEL     IMPACT             MESSAGE
3m12s    Warning   Update Stalled     Cluster Version version is failing to proceed with the update (ClusterOperatorDegraded)
60h2m    Error     API Availability   Cluster Operator console is degraded (RouteHealth_FailedGet)
59h31m   Warning   Unknown            Alert is firing: Cluster operator has been degraded for 30 minutes.`,
    'upgrade-status-reports-operator',
  ],
])('an error is not lost in %s', (_, text, signature) => {
  expect(causesOf(text)[0]?.signature).toBe(signature);
});

test('a condition that grep has parted from its type still counts', () => {
  const missing = `machineconfig.machineconfiguration.openshift.io \\"rendered-master-${'0f'.repeat(16)}\\" not found`;
  const causes = causesOf(`$ oc describe mcp master | grep -A2 Message
    Message:               Node m0 is reporting: "${missing}"
    Reason:                1 nodes are reporting degraded status on sync
    Status:                True`);
  expect(causes[0]?.signature).toBe('mcd-rendered-config-not-found');
});

test('a general failure follows from a particular one of its sort on another line', () => {
  const causes = causesOf(
    events(
      `1m   Warning   FailedMount   pod/${POD}   MountVolume.SetUp failed for volume "a" : rpc error: exit status 32`,
    ),
    '$ mount -t nfs filer:/a /mnt\nfiler: access denied by server while mounting filer:/a',
  );
  expect(causes.map(({ signature }) => signature)).toEqual(['volume-nfs-refused']);
});

test('a failure that only says what fails takes its reason from a symptom', () => {
  const titles = titlesOf(`$ oc get co network
NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
network   4.13.0    True        True          True       9d      DaemonSet "/openshift-sdn/sdn" rollout is not making progress
$ oc -n openshift-sdn describe pod sdn-t8w4c | grep -A4 State:
    State:       Waiting
      Reason:    CrashLoopBackOff
    Last State:  Terminated
      Reason:    Error
      Message:   /bin/bash: line 49: RELEASE: unbound variable`);
  expect(titles).toEqual([expect.stringMatching(/^Operator network .*RELEASE: unbound variable$/)]);
});
