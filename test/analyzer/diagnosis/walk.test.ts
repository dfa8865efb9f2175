import { describe, expect, test } from 'vitest';
import { judge } from '#analyzer/casework/judge.ts';
import { likenessOf } from '#analyzer/diagnosis/finding.ts';
import { MECHANISMS } from '#analyzer/diagnosis/walk/answer.ts';
import { App, ownedBy, repeated, touch } from '../../support/application.ts';
import {
  ago,
  file,
  logLine,
  machineConfig,
  MCO,
  renderedName,
  setCondition,
  type TestCluster,
} from '../../support/cluster.ts';
import { alarms } from '../../support/library.ts';
import { diagnoseCluster, signatures } from '../../support/memory-snapshot.ts';
import { addAlert, addObject, addWarning, waiting } from '../../support/workloads.ts';

type Change = (cluster: TestCluster, bad: boolean) => unknown;

const WORKERS = ['worker-0', 'worker-1', 'worker-2'];
const HOST = 'kubernetes.io/hostname';
const causesOf = (change: (cluster: TestCluster) => unknown) =>
  alarms(diagnoseCluster(change)).filter(({ explainedBy }) => explainedBy === null);
const label = (cluster: TestCluster, node: string, labels) =>
  Object.assign(cluster.get('Node', node).metadata.labels, labels);
const reserveMasters = (cluster: TestCluster) =>
  [0, 1, 2].forEach(
    (at) =>
      (cluster.get('Node', `master-${at}`).spec.taints = [
        { key: 'node-role.kubernetes.io/master', effect: 'NoSchedule' },
      ]),
  );
const secretVolume = (secretName: string, more = {}) => ({
  volumes: [{ name: 'tls', secret: { secretName, ...more } }],
});
const claimVolume = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] };
const addClaim = (cluster: TestCluster, spec, phase = 'Pending') =>
  addObject(
    cluster,
    'v1 PersistentVolumeClaim',
    'shop/data',
    { spec, status: { phase } },
    { creationTimestamp: ago(30) },
  );
const addPolicy = (cluster: TestCluster, spec) =>
  addObject(cluster, 'networking.k8s.io/v1 NetworkPolicy', 'shop/closed', { spec: { podSelector: {}, ...spec } });

function routers(cluster: TestCluster, spec = {}) {
  const app = new App(cluster, 'openshift-ingress/router-default', spec);
  app.deployment.metadata.labels = { 'ingresscontroller.operator.openshift.io/owning-ingresscontroller': 'default' };
  const controller = addObject(
    cluster,
    'operator.openshift.io/v1 IngressController',
    'openshift-ingress-operator/default',
    { spec: {} },
  );
  return { app, controller };
}

/** For each kind of reasoning: the title that it gives if `bad`, and otherwise its nearest harmless twin. */
const CASES: [title: string | RegExp, change: Change][] = [
  [
    'Deployment web in shop names Secret tls, which does not exist',
    (cluster, bad) => {
      new App(cluster, 'shop/web', secretVolume('tls', { optional: !bad })).cannotStart(1);
    },
  ],
  [
    'Secret db in shop has no key password, which Deployment web needs',
    (cluster, bad) => {
      addObject(cluster, 'v1 Secret', 'shop/db', { data: { [bad ? 'pass' : 'password']: 'eA==' } });
      const env = [{ name: 'DB', valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } }];
      new App(cluster, 'shop/web', { container: { env } }).cannotStart(1);
    },
  ],
  [
    'Route web in shop names Service web, which does not exist',
    (cluster, bad) => {
      new App(cluster, 'shop/web').route();
      if (!bad) delete cluster.logs['namespaces/shop/core/services.yaml'];
    },
  ],
  [
    /^Service web in shop selects pods labelled app=old, and there are none \(Deployment web has app=web\)$/,
    (cluster, bad) =>
      bad
        ? new App(cluster, 'shop/web').service({ selector: { app: 'old' } })
        : new App(cluster, 'shop/web').scaleToZero().service(),
  ],
  [
    /^Service web in shop sends traffic to targetPort https, .* it has http \(8080\)$/,
    (cluster, bad) => new App(cluster, 'shop/web').service({ ports: [{ port: 80, targetPort: bad ? 'https' : 8080 }] }),
  ],
  [
    /^Route web in shop sends traffic to port 80, which Service web does not have/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web');
      app.service();
      app.route({ port: { targetPort: bad ? 80 : 8080 } });
    },
  ],
  [
    /^NetworkPolicy closed in shop does not let the routers reach Deployment web/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web');
      const fromRouters = { namespaceSelector: { matchLabels: { 'policy-group.network.openshift.io/ingress': '' } } };
      addPolicy(cluster, { ingress: [{ from: [bad ? { podSelector: {} } : fromRouters] }] });
      return [app.service(), app.route()];
    },
  ],
  [
    'IngressController default asks for nodes labelled infra, and there are none; edited with kubectl 3 min before',
    (cluster, bad) => {
      const { app, controller } = routers(cluster, { nodeSelector: { infra: '' } });
      controller.spec.nodePlacement = { nodeSelector: { matchLabels: { infra: '' } } };
      touch(controller, 4, 'spec.nodePlacement');
      if (bad) app.unscheduled(1);
    },
  ],
  [
    'Node worker-0 has the taint gpu:NoSchedule, which Deployment web in shop does not tolerate',
    (cluster, bad) => {
      label(cluster, 'worker-0', { fast: 'yes' });
      cluster.get('Node', 'worker-0').spec.taints = [{ key: 'gpu', effect: 'NoSchedule' }];
      new App(cluster, 'shop/web', {
        nodeSelector: { fast: 'yes' },
        tolerations: bad ? [] : [{ operator: 'Exists' }],
      }).unscheduled(1);
    },
  ],
  [
    /^Deployment web in shop wants 4 replicas, but its pod anti-affinity .* 3 nodes/,
    (cluster, bad) => {
      reserveMasters(cluster);
      for (const node of WORKERS) label(cluster, node, { [HOST]: node });
      const apart = [{ labelSelector: { matchLabels: { app: 'web' } }, topologyKey: HOST }];
      const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: apart } };
      const app = new App(cluster, 'shop/web', { nodes: [...WORKERS, ''], affinity });
      app.unscheduled(bad ? 30 : 2, undefined, app.pods.slice(3));
    },
  ],
  [
    'Deployment web in shop requests 64Gi of memory for each pod, and no node has more than 14.5Gi',
    (cluster, bad) => {
      for (const node of cluster.objects.filter(({ kind }) => kind === 'Node'))
        node.status.allocatable = { cpu: '4', memory: '15222808Ki' };
      new App(cluster, 'shop/web', {
        container: { resources: { requests: { memory: bad ? '64Gi' : '1Gi' } } },
      }).unscheduled(1);
    },
  ],
  [
    'PersistentVolumeClaim data in shop names StorageClass gold, which does not exist',
    (cluster, bad) => {
      addObject(cluster, 'storage.k8s.io/v1 StorageClass', bad ? 'standard' : 'gold', {
        provisioner: 'csi',
        volumeBindingMode: 'WaitForFirstConsumer',
      });
      addClaim(cluster, { storageClassName: 'gold' });
    },
  ],
  [
    /^ResourceQuota team in shop allows pods=2 and pods=2 is used, so Deployment web cannot grow$/,
    (cluster, bad) => {
      const [app, message] = [
        new App(cluster, 'shop/web'),
        'pods "a" is forbidden: exceeded quota: team, requested: pods=1, used: pods=2, limited: pods=2',
      ];
      return bad ? app.refused(1, message) : addWarning(cluster, app.set, 1, 'FailedCreate', message);
    },
  ],
  [
    /^Deployment policy in guard is scaled to 0 replicas, so webhook check.example.com/,
    (cluster, bad) => {
      new App(cluster, 'guard/policy').scaleToZero().service();
      if (bad)
        new App(cluster, 'shop/web').refused(
          20,
          'failed calling webhook "check.example.com": Post "https://policy.guard.svc:80/": no endpoints available',
        );
    },
  ],
  [
    'Deployment web in shop limits container web to 16Mi of memory, and it is OOMKilled',
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web', { container: { resources: { limits: { memory: '16Mi' } } } });
      const lastState = { terminated: { reason: 'OOMKilled', exitCode: 137, finishedAt: ago(bad ? 2 : 300) } };
      for (const pod of app.pods) Object.assign(pod.status.containerStatuses[0], { restartCount: 6, lastState });
      if (bad) app.crash(30, [], lastState.terminated);
    },
  ],
  [
    /^Deployment web in shop has a liveness probe that keeps killing container web: .*deadline exceeded/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web', {
        container: { livenessProbe: { httpGet: { port: 8080, path: '/' } } },
      });
      const lastState = { terminated: { exitCode: 137, finishedAt: ago(bad ? 2 : 200) } };
      for (const pod of app.pods) Object.assign(pod.status.containerStatuses[0], { restartCount: 12, lastState });
      app.warn(bad ? 2 : 200, 'Unhealthy', 'Liveness probe failed: context deadline exceeded');
    },
  ],
  [
    /^3 pods fail on node worker-1, while their like on other nodes are healthy/,
    (cluster, bad) => {
      for (const name of ['web', 'orders', 'search']) {
        const app = new App(cluster, `shop/${name}`);
        app
          .notReady(bad ? 30 : 1, {}, [app.pods[1]])
          .warn(1, 'Unhealthy', 'Readiness probe failed: no route to host', [app.pods[1]]);
      }
    },
  ],
  [
    /^2 nodes are not ready in zone b, and none in the others/,
    (cluster, bad) => {
      WORKERS.forEach((node, at) => label(cluster, node, { 'topology.kubernetes.io/zone': at > 0 ? 'b' : 'a' }));
      if (bad) for (const node of WORKERS.slice(1)) cluster.loseNode(node, 30);
    },
  ],
  [
    /^SCC vendor has taken over the pods of Deployment router-default: .*read-only file system; created 5 min before$/,
    (cluster, bad) => {
      const { app } = routers(cluster);
      addObject(
        cluster,
        'security.openshift.io/v1 SecurityContextConstraints',
        'vendor',
        { priority: 9 },
        { creationTimestamp: ago(35) },
      );
      for (const pod of app.pods) pod.metadata.annotations = { 'openshift.io/scc': 'vendor' };
      if (bad) app.crash(30, ['error: open /var/lib/x: read-only file system']);
    },
  ],
  [
    /^ConfigMap settings in shop sets poolSize: many, and Deployment web keeps crashing: .*; edited with kubectl 2 min before$/,
    (cluster, bad) => {
      touch(
        addObject(cluster, 'v1 ConfigMap', 'shop/settings', { data: { app: 'mode: fast\npoolSize: many\n' } }),
        32,
        'data.app',
      );
      const app = new App(cluster, 'shop/web', { volumes: [{ name: 'conf', configMap: { name: 'settings' } }] });
      if (bad) app.crash(30, ['FATAL cannot parse poolSize']);
    },
  ],
  [
    'Operator console is degraded: the colour "mauve" is not supported',
    (cluster, bad) => {
      const app = new App(cluster, 'openshift-console-operator/console-operator', { nodes: ['master-0'] });
      const lines = [
        ...repeated('ERROR the mail server is unreachable', 300),
        ...repeated('ERROR the colour "mauve" is not supported', 31),
      ];
      app.log(
        app.pods[0],
        lines.sort((a, b) => b[0] - a[0]),
      );
      if (bad) cluster.degrade('console', 30, 'context deadline exceeded');
    },
  ],
  [
    'Kettle tea in shop is failing: NoWater: the tank is empty',
    (cluster, bad) => {
      const kettle = addObject(cluster, 'example.com/v1 Kettle', 'shop/tea', { status: {} });
      setCondition(kettle, 'Ready', 'False', 60, 'the tank is empty', bad ? 'NoWater' : 'Paused');
    },
  ],
  [
    /^Kettle tea in shop is being deleted, and the finalizer example.com\/descale holds it$/,
    (cluster, bad) =>
      addObject(
        cluster,
        'example.com/v1 Kettle',
        'shop/tea',
        {},
        { deletionTimestamp: ago(bad ? 60 : 1), finalizers: ['example.com/descale'] },
      ),
  ],
  [
    /^CronJob report in shop has failed: BackoffLimitExceeded|^Job report-1 in shop has failed/,
    (cluster, bad) => {
      const ownerReferences = ownedBy(addObject(cluster, 'batch/v1 CronJob', 'shop/report'));
      const run = (name: string, minutes: number, type: string) =>
        setCondition(
          addObject(
            cluster,
            'batch/v1 Job',
            `shop/${name}`,
            { status: {} },
            { ownerReferences, creationTimestamp: ago(minutes) },
          ),
          type,
          'True',
          minutes,
          'too often',
          'BackoffLimitExceeded',
        );
      run('report-1', 60, 'Failed');
      run('report-2', bad ? 120 : 30, 'Complete');
    },
  ],
  [
    /^rendered-worker-\w+ does not exist, but worker-0 still refers to it$/,
    (cluster, bad) =>
      bad
        ? cluster.annotate('worker-0', { currentConfig: renderedName('worker', 'gone') })
        : cluster.remove('MachineConfig', renderedName('worker', 'old')),
  ],
  [
    'Deployment web in shop keeps crashing: no such table: orders (for 3 min)',
    (cluster, bad) => {
      new App(cluster, 'shop/web').crash(3, ['FATAL no such table: orders']);
      if (!bad) setCondition(cluster.get('MachineConfigPool', 'worker'), 'Updating', 'True', 5);
    },
  ],
  [
    'Alert ExportsFail is firing: cannot upload: 401 Unauthorized',
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web');
      app.log(app.pods[0], repeated('ERROR cannot upload: 401 Unauthorized', 62));
      addAlert(cluster, 'ExportsFail', bad ? 'firing' : 'pending', 'warning', { namespace: 'shop' });
    },
  ],
  [
    /^The clock of node worker-0 is at least 2 h behind/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web', { nodes: ['worker-0'] });
      const error = `FATAL x509: certificate has expired or is not yet valid: current time ${ago(300)} is before ${ago(180)}`;
      if (bad) app.crash(30, [error]);
    },
  ],
  [
    /^Deployment service-ca is scaled to 0 replicas, so no serving certificates are issued/,
    (cluster, bad) => {
      const signer = new App(cluster, 'openshift-service-ca/service-ca');
      const app = new App(cluster, 'shop/web', secretVolume('tls')).cannotStart(bad ? 30 : 1);
      app.service().metadata.annotations = { 'service.beta.openshift.io/serving-cert-secret-name': 'tls' };
      if (bad) signer.scaleToZero();
    },
  ],
  [
    'Kettle tea in shop is failing: the plug is out',
    (cluster, bad) => {
      const status = { health: { status: bad ? 'Degraded' : 'Healthy', message: 'the plug is out' } };
      addObject(cluster, 'example.com/v1 Kettle', 'shop/tea', { status }, { creationTimestamp: ago(60) });
    },
  ],
  [
    'Pod job in shop is being deleted, and the finalizer example.com/log holds it',
    (cluster, bad) => {
      const metadata = { deletionTimestamp: ago(60), finalizers: bad ? ['example.com/log'] : [] };
      addObject(cluster, 'v1 Pod', 'shop/job', { status: { phase: 'Succeeded' } }, metadata);
    },
  ],
  [
    /^Pod tool in shop has failed/,
    (cluster, bad) => {
      const state = { terminated: { exitCode: 127, finishedAt: ago(30) } };
      const status = { phase: 'Failed', containerStatuses: [{ name: 'tool', state }] };
      addObject(cluster, 'v1 Pod', 'shop/tool', { spec: { containers: [{ name: 'tool', stdin: !bad }] }, status });
    },
  ],
  [
    /^DaemonSet agent in shop asks for nodes labelled gpu=true, and there are none/,
    (cluster, bad) => {
      const template = { spec: { nodeSelector: { gpu: 'true' }, containers: [] } };
      const body = { spec: { template }, status: { desiredNumberScheduled: 0 } };
      addObject(cluster, 'apps/v1 DaemonSet', 'shop/agent', body, { generation: bad ? 2 : 1 });
    },
  ],
  [
    'Kettle tea in shop is failing: NoSocket: no socket is free for it',
    (cluster, bad) => {
      const kettle = addObject(cluster, 'example.com/v1 Kettle', 'shop/tea');
      addWarning(cluster, kettle, 40, 'NoSocket', 'no socket is free for it').lastTimestamp = ago(bad ? 1 : 30);
    },
  ],
  [
    /^Deployment web in shop has lost 3 pods in 20 min: Usage of EmptyDir volume "tmp" exceeds/,
    (cluster, bad) => {
      new App(cluster, 'shop/web');
      for (const minutes of bad ? [2, 12, 22] : [30, 40, 50]) {
        const gone = { kind: 'Pod', metadata: { name: `web-abc-${minutes}x`, namespace: 'shop' } };
        addWarning(cluster, gone, minutes, 'Evicted', 'Usage of EmptyDir volume "tmp" exceeds the limit "1Mi".');
      }
    },
  ],
  [
    'Deployment db in shop is ready, but keeps logging: cannot read page: corrupt index',
    (cluster, bad) => {
      const [web, db] = [new App(cluster, 'shop/web'), new App(cluster, 'shop/db')];
      db.service();
      for (const pod of db.pods) db.log(pod, repeated('ERROR cannot read page: corrupt index', 30));
      if (bad) web.notReady(30).log(web.pods[0], repeated('WARN GET http://db:80/items returned 503', 30));
    },
  ],
  [
    /^Deployment web in shop names the host store, and there is no Service store in shop/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web');
      if (bad) app.crash(30, ['INFO using the database at store:27017', 'FATAL no reachable servers']);
    },
  ],
  [
    /^Deployment web in shop has dnsPolicy: Default, so it does not use cluster DNS/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web', { dnsPolicy: 'Default' });
      new App(cluster, 'shop/db').service();
      if (bad) app.crash(30, ['FATAL dial tcp: lookup db on 192.0.2.53:53: no such host']);
    },
  ],
  [
    /^KubeletConfig dense sets maxPods: 22, and no node has room for Deployment web in shop/,
    (cluster, bad) => {
      const spec = { kubeletConfig: { maxPods: 22 } };
      touch(addObject(cluster, 'machineconfiguration.openshift.io/v1 KubeletConfig', 'dense', { spec }), 40, 'spec');
      new App(cluster, 'shop/web').unscheduled(bad ? 30 : 1, '0/6 nodes are available: 6 Too many pods.');
    },
  ],
  [
    /^Deployment web in shop cannot be scheduled: 3 node\(s\) exceed max volume count/,
    (cluster, bad) =>
      new App(cluster, 'shop/web').unscheduled(
        bad ? 30 : 1,
        '0/6 nodes are available: 3 node(s) exceed max volume count.',
      ),
  ],
  [
    /^StatefulSet queue in shop has 1 of 3 ready, and waits 8 h 20 min after each pod/,
    (cluster, bad) => {
      new App(cluster, 'shop/web');
      const body = {
        spec: { replicas: 3, minReadySeconds: bad ? 30000 : 30 },
        status: { replicas: 1, readyReplicas: 1 },
      };
      addObject(cluster, 'apps/v1 StatefulSet', 'shop/queue', body, { creationTimestamp: ago(bad ? 30 : 1) });
    },
  ],
  [
    /^ServiceAccount agent in shop floods the API: it made 90% of all requests, most to list secrets.v1$/,
    (cluster, bad) => {
      const byVerb = [{ verb: 'list', requestCount: 900 }];
      const byNode = [{ requestCount: 1000, byUser: [{ username: 'system:serviceaccount:shop:agent', byVerb }] }];
      addObject(cluster, 'apiserver.openshift.io/v1 APIRequestCount', 'secrets.v1', {
        status: { last24h: [{ byNode }] },
      });
      if (bad) cluster.degrade('monitoring', 30, 'the server has received too many requests');
    },
  ],
  [
    /^A MachineConfig holds an invalid Ignition config.*; the mistake is in MachineConfig 50-time$/,
    (cluster, bad) => {
      const metadata = { labels: { [`${MCO}/role`]: 'worker' } };
      cluster.add(machineConfig('40-fine', { files: [file('/etc/a', 'a')], metadata }));
      const files = [{ path: '/etc/b', contents: { source: bad ? 'data:;base64,YWJj YWJj' : 'data:;base64,YWJj' } }];
      cluster.add(machineConfig('50-time', { files, metadata }));
      const error = 'Failed to render configuration for pool worker: parsing Ignition config failed: not valid';
      if (bad) setCondition(cluster.get('MachineConfigPool', 'worker'), 'RenderDegraded', 'True', 30, error);
    },
  ],
  [
    'Operator console is stuck: SyncError: the kettle store refused the ledger',
    (cluster, bad) => {
      const [operator, message] = [cluster.get('ClusterOperator', 'console'), 'the kettle store refused the ledger'];
      setCondition(operator, 'Progressing', 'True', 30, message, bad ? 'SyncError' : 'InProgress');
    },
  ],
  [
    /^Job report in shop has failed: .*manifest unknown/,
    (cluster, bad) => {
      const job = addObject(cluster, 'batch/v1 Job', 'shop/report', { spec: {}, status: {} });
      setCondition(job, bad ? 'Failed' : 'Complete', 'True', 20, 'Job was active too long', 'DeadlineExceeded');
      const pod = { kind: 'Pod', metadata: { name: 'report-x7k2p', namespace: 'shop' } };
      addWarning(cluster, pod, 22, 'Failed', 'Failed to pull image "report:2": not found: manifest unknown');
    },
  ],
  [
    /^PersistentVolumeClaim data in shop is full, which stops Deployment web: .*no space left/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web', { ...claimVolume, nodes: ['worker-0'] });
      addClaim(cluster, {}, 'Bound');
      const labels = { namespace: 'shop', persistentvolumeclaim: 'data' };
      addAlert(cluster, 'KubePersistentVolumeFillingUp', bad ? 'firing' : 'pending', 'warning', labels);
      app.log(app.pods[0], repeated('level=error msg="write wal/7: no space left on device"', 10));
    },
  ],
  [
    /^AdminNetworkPolicy lockdown does not let Deployment web reach cluster DNS/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web');
      addObject(cluster, 'v1 Namespace', 'shop', {}, { labels: { tier: 'tenant' } });
      const ports = [{ portNumber: { protocol: 'UDP', port: bad ? 53 : 5353 } }];
      const egress = [
        { action: 'Allow', to: [{ namespaces: {} }], ports },
        { action: 'Deny', to: [{ namespaces: {} }] },
      ];
      const spec = { priority: 10, subject: { namespaces: { matchLabels: { tier: 'tenant' } } }, egress };
      addObject(cluster, 'policy.networking.k8s.io/v1alpha1 AdminNetworkPolicy', 'lockdown', { spec });
      if (bad) app.crash(30, ['FATAL lookup db.example.com on 172.30.0.10:53: i/o timeout']);
    },
  ],
  [
    'Deployment web in shop keeps crashing: error: stock lookup failed: connection refused',
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web');
      if (bad) app.crash(30, ['error: stock lookup failed: connection refused']);
    },
  ],
  [
    /^The container storage of worker-0 is damaged/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web', { nodes: ['worker-0'] });
      if (bad) app.notReady(30, waiting('CreateContainerError', 'creating container: layer not known'));
    },
  ],
  [
    /^Machine new-0 is failing: .*subnet has not enough addresses/,
    (cluster, bad) => {
      const status = { phase: bad ? 'Provisioning' : 'Running' };
      const machine = 'machine.openshift.io/v1beta1 Machine';
      addObject(cluster, machine, 'openshift-machine-api/new-0', { status }, { creationTimestamp: ago(40) });
      const app = new App(cluster, 'openshift-machine-api/machine-api-controllers', { nodes: ['master-0'] });
      app.log(app.pods[0], repeated('ERROR new-0: creating it: the subnet has not enough addresses', 39));
    },
  ],
  [
    /^CronJob upload in shop has failed/,
    (cluster, bad) => {
      const cron = addObject(cluster, 'batch/v1 CronJob', 'shop/upload', { status: { lastSuccessfulTime: ago(33) } });
      for (const minutes of [23, 13, 3]) {
        const metadata = { creationTimestamp: ago(minutes), ownerReferences: ownedBy(cron) };
        const job = addObject(cluster, 'batch/v1 Job', `shop/upload-${minutes}`, { spec: {}, status: {} }, metadata);
        const type = bad || minutes === 3 ? 'Failed' : 'Complete';
        setCondition(job, type, 'True', minutes, 'Job has reached the specified backoff limit', 'BackoffLimitExceeded');
      }
    },
  ],
  [
    /^Console cluster sets managementState: Removed, so there is no Service console for Deployment web/,
    (cluster, bad) => {
      const app = new App(cluster, 'shop/web');
      new App(cluster, 'openshift-console/downloads');
      const spec = { managementState: 'Removed' };
      addObject(cluster, 'operator.openshift.io/v1 Console', 'cluster', { spec });
      const related = { group: 'operator.openshift.io', resource: 'consoles', name: 'cluster' };
      cluster.get('ClusterOperator', 'console').status.relatedObjects = [related];
      if (bad) app.crash(30, ['FATAL lookup console.openshift-console.svc: no such host']);
    },
  ],
  [
    /^PipelineRun test-h5tcf in shop is failing/,
    (cluster, bad) => {
      for (const [name, minutes, isGood] of [
        ['test-h5tcf', 44, false],
        ['test-x7k2p', bad ? 60 : 20, true],
      ] as const) {
        const metadata = { creationTimestamp: ago(minutes) };
        const run = addObject(cluster, 'tekton.dev/v1 PipelineRun', `shop/${name}`, { status: {} }, metadata);
        setCondition(run, 'Succeeded', isGood ? 'True' : 'False', minutes, 'Tasks Completed: 3');
      }
    },
  ],
  [
    /^IngressController default names ConfigMap partners, which does not exist/,
    (cluster, bad) => {
      const { controller } = routers(cluster);
      new App(cluster, 'openshift-config/other');
      controller.spec.clientTLS = { clientCA: { name: 'partners' } };
      touch(controller, bad ? 20 : 5000, 'spec.clientTLS');
    },
  ],
  ['worker-0 is NotReady (for 1 min)', (cluster, bad) => cluster.loseNode('worker-0', 1, { cordoned: !bad })],
];

describe.each(CASES)('%s', (title, change) => {
  test('is the only cause, with evidence and advice that is filled in', () => {
    const causes = causesOf((cluster) => change(cluster, true));
    expect(causes.map((cause) => cause.title)).toEqual([
      title instanceof RegExp ? expect.stringMatching(title) : title,
    ]);
    expect(causes[0].evidence).not.toEqual([]);
    expect(JSON.stringify([causes[0].meaning, causes[0].remedies.map(({ text }) => text)])).not.toMatch(/<\w+>|\{\{/);
  });

  test('is quiet about its harmless twin', () => {
    expect(causesOf((cluster) => change(cluster, false)).map((cause) => cause.title)).toEqual([]);
  });
});

test.each([
  ['an old one', { creationTimestamp: ago(9000) }, 0],
  ['an operator’s', { creationTimestamp: ago(30), managedFields: [{ manager: 'shop-operator', time: ago(30) }] }, 0],
  ['a new one', { creationTimestamp: ago(30) }, 1],
])('of Services that nobody calls and whose port or selector fits nothing, %s', (_, metadata, count) => {
  for (const spec of [{ ports: [{ port: 80, targetPort: 8383 }] }, { selector: { app: 'wbe' } }])
    expect(
      causesOf((cluster) => Object.assign(new App(cluster, 'shop/web').service(spec).metadata, metadata)),
    ).toHaveLength(count);
});

test('a port that a container is told to listen on need not be declared', () => {
  const causes = causesOf((cluster) => {
    const app = new App(cluster, 'shop/web', { container: { args: ['--listen=0.0.0.0:9090'] } });
    app.service({ ports: [{ port: 80, targetPort: 9090 }] });
    app.route();
  });
  expect(causes).toEqual([]);
});

test('a config that is gone begins the chain', () => {
  const [cause] = causesOf((cluster) =>
    cluster.annotate('worker-0', { currentConfig: renderedName('worker', 'gone') }),
  );
  expect(cause.chain.map(({ objects }) => objects[0].kind)).toEqual(['MachineConfig', 'Node']);
});

test('a kind of the platform that fails for ever under a healthy operator is no failure elsewhere either', () => {
  const causesWith = (...namespaces: string[]) =>
    causesOf((cluster) => {
      for (const namespace of namespaces) {
        const kettle = addObject(cluster, 'kettles.openshift.io/v1 Kettle', `${namespace}/a`, { status: {} });
        setCondition(kettle, 'Degraded', 'True', 90, 'the spout is not supported');
      }
    });
  expect(causesWith('openshift-dns', 'shop')).toEqual([]);
  expect(causesWith('shop')).toHaveLength(1);
});

test('every mechanism has its signature, and the reverse', () => {
  const ids = signatures.map(({ id }) => id);
  expect(MECHANISMS.filter((id) => !ids.includes(id))).toEqual([]);
  expect(signatures.filter(({ id, check }) => check === 'walk' && !MECHANISMS.includes(id))).toEqual([]);
});

describe('one failure is one cause', () => {
  test('also where one registry refuses several images', () => {
    const causes = causesOf((cluster) => {
      for (const name of ['web', 'cart'])
        new App(cluster, `shop/${name}`)
          .cannotStart(30, 'ImagePullBackOff')
          .warn(1, 'Failed', `Failed to pull image "registry.example.com/${name}:1": unauthorized: account disabled`);
    });
    expect(causes).toHaveLength(1);
  });

  test('also where a program cannot connect and does not say to what', () => {
    const titlesWith = (database: string) =>
      causesOf((cluster) => {
        new App(cluster, `shop/${database}`, secretVolume('tls')).cannotStart(30);
        new App(cluster, 'shop/web').crash(28, ['panic: no reachable servers']);
      }).map(({ title }) => title);
    expect(titlesWith('web-db')).toEqual([expect.stringContaining('Secret tls')]);
    expect(titlesWith('billing-db')).toHaveLength(2);
  });

  test('also where one log gives an error in the words of two signatures', () => {
    const causes = causesOf((cluster) => {
      const app = new App(cluster, 'openshift-authentication/oauth-openshift', { nodes: ['master-0'] });
      const lines = ['Error authenticating "a" with provider "b"', 'AuthenticationError'].flatMap((start) =>
        repeated(`${start}: LDAP Result Code 49 "Invalid Credentials"`, 10),
      );
      app.log(
        app.pods[0],
        lines.toSorted(([a], [b]) => b - a),
      );
    });
    expect(causes.map(({ signature }) => signature)).toEqual(['ldap-bind-refused']);
  });

  test('also where several operators give the same long error', () => {
    const error = 'the storage backend of the kettles could not be opened in the time allotted';
    const causes = causesOf((cluster) => ['console', 'monitoring'].forEach((name) => cluster.degrade(name, 30, error)));
    expect(causes.map(({ title }) => title)).toEqual([expect.stringMatching(/console and operator monitoring/)]);
  });

  const routersLackSecret = (cluster: TestCluster) => {
    const { app, controller } = routers(cluster, secretVolume('wildcard'));
    touch(controller, 31, 'spec.defaultCertificate').spec.defaultCertificate = { name: 'wildcard' };
    app.cannotStart(30);
    setCondition(cluster.get('ClusterOperator', 'ingress'), 'Available', 'False', 28, 'no router is available');
    cluster.degrade('console', 27, 'RouteHealthDegraded: failed to GET route: EOF');
  };

  test('with a chain from the setting to its impact, which makes it critical', () => {
    const [cause, ...others] = causesOf(routersLackSecret);
    expect([cause.severity, cause.confidence.level, others]).toEqual(['critical', 'high', []]);
    expect(cause.chain.map(({ objects, count, after }) => `${after} ${count} ${objects[0].kind}`)).toEqual([
      'null 1 IngressController',
      '0 1 Secret',
      '1 2 Pod',
      '2 1 Deployment',
      '3 1 ClusterOperator',
      '4 1 ClusterOperator',
    ]);
  });

  test('a client that cannot connect follows from the database that is down', () => {
    const causes = causesOf((cluster) => {
      new App(cluster, 'shop/db').crash(30, ['FATAL: data directory has invalid permissions']).service();
      new App(cluster, 'shop/web').crash(29, ['ERROR dial tcp db:80: connection refused']);
    });
    expect(causes.map(({ title }) => title)).toEqual([
      'Deployment db in shop keeps crashing: data directory has invalid permissions',
    ]);
  });

  test('two that blame each other still end somewhere', () => {
    const causes = causesOf((cluster) => {
      new App(cluster, 'shop/db').crash(30, ['ERROR dial tcp web:80: connection refused']).service();
      new App(cluster, 'shop/web').crash(30, ['ERROR dial tcp db:80: connection refused']).service();
    });
    expect(causes).toHaveLength(1);
  });

  test('a Secret that is absent follows from the object that should have made it', () => {
    const causes = causesOf((cluster) => {
      new App(cluster, 'shop/web', secretVolume('web-tls')).cannotStart(30);
      const certificate = addObject(cluster, 'cert-manager.io/v1 Certificate', 'shop/web', {
        spec: { secretName: 'web-tls' },
        status: {},
      });
      setCondition(certificate, 'Ready', 'False', 31, 'the order was rejected');
    });
    expect(causes.map(({ title }) => title)).toEqual(['Certificate web in shop is failing: the order was rejected']);
  });

  test('a pod that waits for a claim follows from what the claim lacks', () => {
    const causes = causesOf((cluster) => {
      addObject(cluster, 'v1 PersistentVolume', 'small', {
        spec: { storageClassName: 'local', capacity: { storage: '1Gi' } },
      });
      addClaim(cluster, { storageClassName: 'local', resources: { requests: { storage: '5Gi' } } });
      new App(cluster, 'shop/web', claimVolume).unscheduled(
        30,
        '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims',
      );
    });
    expect(causes.map(({ title }) => title)).toEqual([
      expect.stringMatching(/fits no volume: PersistentVolume small has 1Gi/),
    ]);
  });

  test('independent failures in one namespace stay apart, each with its own symptoms', () => {
    const found = alarms(
      diagnoseCluster((cluster) => {
        new App(cluster, 'shop/web').crash(30, ['FATAL unknown flag: --fast']);
        new App(cluster, 'shop/db').crash(30, ['FATAL checksum mismatch']);
      }),
    );
    const symptomsOf = ({ id }) =>
      found.filter(({ explainedBy }) => explainedBy === id).flatMap(({ objects }) => objects.map(({ name }) => name));
    expect(found.filter(({ role }) => role === 'cause').map(symptomsOf)).toEqual([
      ['db-abc-0', 'db-abc-1'],
      ['web-abc-0', 'web-abc-1'],
    ]);
  });

  test('the same error in many workloads is one finding', () => {
    const causes = causesOf((cluster) =>
      ['a', 'b', 'c'].forEach((name) => new App(cluster, `shop/${name}`).crash(30, ['FATAL licence expired'])),
    );
    expect(causes.map(({ title }) => title)).toEqual(['3 Deployments keep crashing: licence expired']);
  });
});

describe('present state beats past messages', () => {
  test('a failed pull does not explain an init container that has since run and crashed', () => {
    const causes = causesOf((cluster) => {
      const app = new App(cluster, 'shop/web').crash(30, ['FATAL the schema is locked']);
      for (const pod of app.pods) pod.status.phase = 'Pending';
      app.warn(28, 'Failed', 'Failed to pull image "registry.example.com/web:1": pinging container registry: 502');
    });
    expect(causes.map(({ title }) => title)).toEqual([expect.stringContaining('the schema is locked')]);
  });

  test('a refusal does not count once the workload has all its pods', () => {
    const causes = causesOf((cluster) => {
      const app = new App(cluster, 'shop/web').crash(30, ['FATAL the schema is locked']);
      const refusal = 'pods "web-" is forbidden: unable to validate against any security context constraint';
      addWarning(cluster, app.deployment, 31, 'FailedCreate', refusal);
    });
    expect(causes.map(({ title }) => title)).toEqual([expect.stringContaining('the schema is locked')]);
  });

  test('an old failure to schedule does not explain a crash loop', () => {
    const found = alarms(
      diagnoseCluster((cluster) => {
        new App(cluster, 'shop/web')
          .crash(40, ['FATAL unknown flag: --fast'])
          .warn(36, 'FailedScheduling', '0/6 nodes are available: 6 Insufficient cpu.');
      }),
    );
    expect(found.map(({ signature }) => signature)).toEqual(['crash-with-error', 'pod-crash-loop']);
  });

  test.each([
    [[], []],
    [[{ spec: { username: 'system:node:worker-9' } }], ['csr-approver-refuses']],
  ])('the approver’s refusal counts only while a request is pending', (requests, expected) => {
    const { findings } = diagnoseCluster((cluster) => {
      cluster.addLog(
        'machine-approver-controller',
        logLine(17, 'csr-a: node worker-1 already exists, cannot approve').repeat(12),
      );
      addObject(cluster, 'certificates.k8s.io/v1 CertificateSigningRequest', 'csr-0', {
        status: { conditions: [{ type: 'Approved' }] },
      });
      for (const request of requests)
        addObject(cluster, 'certificates.k8s.io/v1 CertificateSigningRequest', 'csr-a', request);
    });
    const current = findings.filter(
      ({ signature, status }) => signature === 'csr-approver-refuses' && status === 'current',
    );
    expect(current.map(({ signature }) => signature)).toEqual(expected);
  });

  test('errors of the installation are one line, from which a verdict lifts its own', () => {
    const { findings } = diagnoseCluster((cluster) => {
      cluster.addLog(
        'machine-config-daemon',
        logLine(8960, 'content mismatch for file "/etc/a"') + logLine(8961, 'mode mismatch for file: "/etc/b"'),
        'worker-0',
      );
    });
    expect(findings.map(({ title }) => title)).toEqual([expect.stringMatching(/^Earlier: 2 kinds of error/)]);
    const verdict = { findingId: findings[0].folded[0].id, verdict: 'confirmed', reason: '' } as const;
    expect(judge(findings, [verdict])).toMatchObject({ orphans: [], findings: [{ id: verdict.findingId }, {}] });
  });
});

describe('a cause that no signature knows', () => {
  const crashOf = (path: string, line: string) =>
    diagnoseCluster((cluster) => new App(cluster, path).crash(30, [line])).findings;

  test('is like another only if the error is, wherever and whenever that came', () => {
    const [one, same, other] = [
      crashOf('shop/web', 'FATAL migration 12 is missing'),
      crashOf('bank/api', 'FATAL migration 40 is missing'),
      crashOf('shop/web', 'FATAL checksum mismatch'),
    ].map(([cause]) => likenessOf(cause));
    expect([one === same, one === other]).toEqual([true, false]);
  });

  test('leaves a verdict on the crash loop its finding, and its standing as the cause', () => {
    const verdict = {
      findingId: 'pod-crash-loop:shop',
      verdict: 'confirmed',
      reason: '',
      finding: { role: 'cause' },
    } as const;
    const { findings, orphans } = judge(crashOf('shop/web', 'FATAL checksum mismatch'), [verdict]);
    expect([findings[0].id, findings[0].role, orphans]).toEqual([verdict.findingId, 'cause', []]);
  });

  test('quotes no secret, from a log or from a changed field', () => {
    const { findings } = diagnoseCluster((cluster) => {
      const env = [{ name: 'DB_PASSWORD', value: 'Zq2-hidden-77' }];
      const app = new App(cluster, 'shop/web', { container: { env } }).crash(30, [
        'FATAL invalid DB_PASSWORD for postgres://shop:Zq2-hidden-77@db.example.com/x',
      ]);
      touch(app.deployment, 31, 'spec.template.spec.containers');
    });
    expect(findings[0].title).toContain('edited with kubectl');
    expect(JSON.stringify(findings)).not.toContain('Zq2');
  });

  test.each([
    ['config.openshift.io/v1 APIServer', 'cluster', 'high'],
    ['operator.openshift.io/v1 Console', 'cluster', 'low'],
  ])('in a setting of %s is undone at the risk of what that restarts', (type, name, risk) => {
    const [cause] = causesOf((cluster) => {
      const setting = touch(addObject(cluster, type, name, { spec: { profile: 'Modern-2' } }), 31, 'spec.profile');
      const [group] = setting.apiVersion.split('/');
      cluster.get('ClusterOperator', 'console').status.relatedObjects = [
        { group, resource: `${setting.kind.toLowerCase()}s`, name },
      ];
      cluster.degrade('console', 30, 'unknown profile Modern-2');
    });
    expect([cause.signature, cause.remedies.at(-1).risk]).toEqual(['setting-causes-error', risk]);
  });
});
