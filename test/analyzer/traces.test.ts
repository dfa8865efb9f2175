import { describe, expect, test } from 'vitest';
import { KINDS } from '#analyzer/manifests/refs.ts';
import { traceObject } from '#analyzer/traces/traces.ts';
import { App } from '../support/application.ts';
import { ago, type TestCluster } from '../support/cluster.ts';
import { graphOf } from '../support/memory-snapshot.ts';
import { HAPROXY, servedRoute } from '../support/routes.ts';
import { addObject, addWarning } from '../support/workloads.ts';

function traceAfter(kind, build: (cluster: TestCluster) => unknown) {
  const graph = graphOf(build);
  const trace = traceObject(graph.objects(kind)[0], graph);
  const broken = trace.steps[trace.firstBroken];
  return {
    ...trace,
    results: trace.steps.map(({ result }) => result).join(' '),
    broken: broken && `${broken.step}: ${broken.text}`,
  };
}

describe('a Route', () => {
  const traced = (change) => traceAfter(KINDS.route, (cluster) => change(servedRoute(cluster)));
  const policy =
    (...ingress) =>
    ({ cluster }) =>
      addObject(cluster, 'networking.k8s.io/v1 NetworkPolicy', 'shop/closed', { spec: { podSelector: {}, ingress } });
  const fromRouters = [{ namespaceSelector: { matchLabels: { 'policy-group.network.openshift.io/ingress': '' } } }];
  const withoutBackend = ({ cluster }) => (cluster.logs[HAPROXY] = 'backend openshift_default\n');

  test.each([
    ['as it is', () => {}],
    ['behind a policy that admits the routers', policy({ from: fromRouters, ports: [{ port: 8000, endPort: 9000 }] })],
  ])('passes each step %s', (_, change) => {
    const { results, steps } = traced(change);
    expect(results).toBe('pass pass pass pass pass pass');
    expect(steps[3]).toMatchObject({
      text: '2 of 2 addresses are ready. HAProxy has 2 servers for it.',
      evidence: [{}, { source: HAPROXY, line: 2 }],
    });
  });

  test.each([
    [
      /^Route: Router default has rejected it: HostAlreadyClaimed/,
      ({ admission }) => Object.assign(admission, { status: 'False', reason: 'HostAlreadyClaimed' }),
    ],
    [/^Route: .* weight 0/, ({ route }) => (route.spec.to.weight = 0)],
    [
      /^Router: No IngressController selects it/,
      ({ controller }) => (controller.spec.routeSelector = { matchLabels: { shard: 'a' } }),
    ],
    [/^Router: .* no ready router: CrashLoopBackOff/, ({ routers }) => routers.crash(30, [])],
    [/^Router: .* has no backend for it/, withoutBackend],
    [
      /^Service: Service other does not exist/,
      (served) => [withoutBackend(served), (served.route.spec.to.name = 'other')],
    ],
    [
      /^Service: .* no port https, which the Route names. It has http/,
      ({ route }) => (route.spec.port = { targetPort: 'https' }),
    ],
    [
      /^Service: .* app=v2, which no pod has. Deployment web has app=web/,
      ({ service }) => (service.spec.selector.app = 'v2'),
    ],
    [
      /^Service: .* targetPort 9090, which its pods do not declare/,
      ({ service }) => (service.spec.ports[0].targetPort = 9090),
    ],
    [/^Endpoints: .* no pod is ready. HAProxy has 0 servers/, ({ app, setReady }) => [app.crash(30, []), setReady(0)]],
    [/^Endpoints: .* scaled to 0/, ({ app, setReady }) => [app.scaleToZero(), setReady(0)]],
    [/^Network policies: .* NetworkPolicy closed isolates/, policy()],
    [/^Network policies: /, policy({ from: fromRouters, ports: [{ port: 9090 }] })],
  ])('breaks first at %s', (broken, change) => {
    expect(traced(change).broken).toMatch(broken);
  });

  test.each([
    [
      'pass pass pass pass pass unknown',
      ({ cluster }) => delete cluster.logs['namespaces/shop/networking.k8s.io/networkpolicies.yaml'],
    ],
    ['pass pass pass pass pass unknown', policy({ from: [{ ipBlock: { cidr: '10.0.0.0/24' } }] })],
    [
      'pass unknown pass pass pass pass',
      (served) => [withoutBackend(served), (served.route.metadata.creationTimestamp = ago(2))],
    ],
    ['pass pass pass pass warn pass', ({ app, setReady }) => [app.crash(30, [], {}, app.pods.slice(1)), setReady(1)]],
    [
      'pass pass pass pass pass pass warn skipped skipped skipped',
      ({ route }) => (route.spec.alternateBackends = [{ name: 'gone' }]),
    ],
    [
      'pass pass pass waiting waiting pass',
      ({ app, service, setReady }) => [
        app.scaleToZero(),
        setReady(0),
        (service.metadata.annotations = { 'idling.alpha.openshift.io/idled-at': ago(9) }),
      ],
    ],
  ])('is neither broken nor called sound: %s', (results, change) => {
    expect(traced(change)).toMatchObject({
      results,
      firstBroken: null,
      verdict: expect.stringMatching(/^No step is known/),
    });
  });

  test('passes nothing if it is all there is', () => {
    const alone = (cluster) =>
      addObject(cluster, 'route.openshift.io/v1 Route', 'shop/web', { spec: { to: { name: 'web' } } });
    expect(traceAfter(KINDS.route, alone).results).toBe('unknown unknown unknown unknown unknown unknown');
  });
});

describe('a claim', () => {
  function mounted(cluster: TestCluster) {
    const app = new App(cluster, 'shop/db', {
      nodes: ['worker-0'],
      volumes: [{ name: 'd', persistentVolumeClaim: { claimName: 'data' } }],
    });
    const shared = () => ({ storageClassName: 'fast', accessModes: ['ReadWriteOnce'] });
    const storageClass = addObject(cluster, 'storage.k8s.io/v1 StorageClass', 'fast', {
      provisioner: 'csi.example.com',
    });
    const spec = { ...shared(), volumeName: 'pv-1', resources: { requests: { storage: '5Gi' } } };
    const claim = addObject(
      cluster,
      'v1 PersistentVolumeClaim',
      'shop/data',
      { spec, status: { phase: 'Bound' } },
      { creationTimestamp: ago(60) },
    );
    const volume = addObject(cluster, 'v1 PersistentVolume', 'pv-1', {
      spec: { ...shared(), capacity: { storage: '1Gi' } },
      status: { phase: 'Bound' },
    });
    const attachment = addObject(cluster, 'storage.k8s.io/v1 VolumeAttachment', 'csi-1', {
      spec: { nodeName: 'worker-0', source: { persistentVolumeName: 'pv-1' } },
      status: { attached: true },
    });
    return { cluster, app, storageClass, claim, volume, attachment };
  }
  const traced = (change) => traceAfter(KINDS.claim, (cluster) => change(mounted(cluster)));
  const pending = (change) => (all) => {
    all.claim.status.phase = 'Pending';
    delete all.claim.spec.volumeName;
    all.app.unscheduled(50, 'pod has unbound immediate PersistentVolumeClaims');
    change(all);
  };

  test.each([
    [/^Class: StorageClass gold does not exist/, pending(({ claim }) => (claim.spec.storageClassName = 'gold'))],
    [/^Class: .* no StorageClass is the default/, pending(({ claim }) => delete claim.spec.storageClassName)],
    [
      /^Volume: ProvisioningFailed: .*quota/,
      pending(({ cluster, claim }) => addWarning(cluster, claim, 1, 'ProvisioningFailed', 'over quota')),
    ],
    [/^Volume: The provisioner csi.example.com has made none in 1 h/, pending(() => {})],
    [
      /^Volume: .* pv-1 has 1Gi, and the claim asks for 5Gi/,
      pending(({ storageClass }) => (storageClass.provisioner = 'kubernetes.io/no-provisioner')),
    ],
    [/^Volume: .* is gone/, ({ claim }) => (claim.status.phase = 'Lost')],
    [
      /^Attachment: Attaching it to worker-0 fails: no slot/,
      ({ app, attachment }) => [app.cannotStart(20), (attachment.status = { attachError: { message: 'no slot' } })],
    ],
    [
      /^Attachment: .* attached to worker-1, while pod db-abc-0 waits on worker-0/,
      ({ app, attachment }) => [app.cannotStart(20), (attachment.spec.nodeName = 'worker-1')],
    ],
    [
      /^Node: .* cannot mount .* bad superblock/,
      ({ app }) => app.cannotStart(20).warn(1, 'FailedMount', 'failed for volume "pv-1": bad superblock'),
    ],
    [/^Node: Node worker-0 is not ready/, ({ cluster }) => cluster.loseNode('worker-0', 30)],
    [
      /^Node: .* volume node affinity conflict/,
      ({ app }) => app.unscheduled(30, '3 node(s) had volume node affinity conflict'),
    ],
  ])('breaks first at %s', (broken, change) => {
    expect(traced(change).broken).toMatch(broken);
  });

  test.each([
    ['pass pass pass pass pass', () => {}],
    ['pass pass pass unknown pass', ({ cluster }) => cluster.remove('VolumeAttachment', 'csi-1')],
    ['pass pass unknown unknown pass', ({ cluster }) => cluster.remove('PersistentVolume', 'pv-1')],
    [
      'pass pass pass pass waiting',
      ({ app }) => app.cannotStart(20).warn(1, 'FailedMount', 'failed for volume "tls": no secret'),
    ],
    [
      'waiting pass waiting skipped skipped',
      pending(({ app, storageClass }) => [
        app.scaleToZero(),
        (storageClass.volumeBindingMode = 'WaitForFirstConsumer'),
      ]),
    ],
    [
      'waiting unknown unknown skipped waiting',
      pending(({ cluster }) => [cluster.remove('StorageClass', 'fast'), cluster.remove('PersistentVolume', 'pv-1')]),
    ],
  ])('is not broken: %s', (results, change) => {
    expect(traced(change)).toMatchObject({ results, firstBroken: null });
  });
});
