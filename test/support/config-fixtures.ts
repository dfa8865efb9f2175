import { compareSides, sideWithoutOrigins } from '#analyzer/machine-config/diff.ts';
import { decodeConfig } from '#analyzer/machine-config/entries.ts';
import { ago, file, machineConfig, MCO, renderedName, TestCluster } from './cluster.ts';

export const side = (body) => sideWithoutOrigins(decodeConfig(body));

/** Compares two configs, given as `machineConfig` takes them. */
export function compare(before, after, context = {}) {
  return compareSides(side(machineConfig('rendered-a', before)), side(machineConfig('rendered-b', after)), {
    minor: 16,
    policies: undefined,
    singleNode: false,
    ...context,
  });
}

export const compareFile = (path: string, before: string, after: string, context = {}) =>
  compare({ files: [file(path, before)] }, { files: [file(path, after)] }, context);

export const fragment = (name: string, role: string, { metadata = {}, ...contents } = {}) =>
  machineConfig(name, { ...contents, metadata: { labels: { [`${MCO}/role`]: role }, ...metadata } });

/** Gives a pool these fragments and a new target, whose contents the test states itself. */
export function retarget(cluster: TestCluster, poolName: string, fragments, contents) {
  const name = renderedName(poolName, 'new');
  const { spec } = cluster.get('MachineConfigPool', poolName);
  for (const own of fragments) {
    cluster.remove('MachineConfig', own.metadata.name);
    cluster.add(own);
  }
  cluster.add(machineConfig(name, { ...contents, metadata: { creationTimestamp: ago(60) } }));
  spec.configuration = { name, source: fragments.map(({ metadata }) => ({ name: metadata.name })) };
  return { from: renderedName(poolName, 'old'), to: name };
}

export const PROXY_PASSWORD = 'hunter2hunter2';

/** An installation behind a proxy, whose masters ask for one config, were served a second, and should get a third. */
export function installMismatch() {
  const proxy = (exceptions: string) =>
    file(
      '/etc/mco/proxy.env',
      `HTTP_PROXY=http://ops:${PROXY_PASSWORD}@proxy.example.com:3128\nNO_PROXY=${exceptions}\n`,
    );
  const chrony = file('/etc/chrony.conf', 'server ntp1.example.com\n');
  const config = (seed: string, controller: string, files) =>
    machineConfig(renderedName('master', seed), {
      files: [chrony, ...files],
      metadata: { annotations: { [`${MCO}/generated-by-controller-version`]: controller.repeat(40) } },
    });
  const apiUrl = file('/etc/kubernetes/apiserver-url.env', 'KUBERNETES_SERVICE_HOST=api-int.example.com\n');
  const asked = config('asked', 'a', [proxy('.cluster.local,etcd-0.example.com')]);
  const served = config('served', 'a', [proxy('.cluster.local,etcd-0.example.com'), apiUrl]);
  const rendered = config('old', 'b', [proxy('.cluster.local,etcd-0.')]);

  const cluster = new TestCluster({ version: '4.14.3' });
  cluster.remove('MachineConfig', rendered.metadata.name);
  cluster.add(rendered);
  const masters = ['master-0', 'master-1', 'master-2'];
  const { name } = asked.metadata;
  cluster.failUpdate(masters, `machineconfig.${MCO} "${name}" not found`);
  for (const node of masters) cluster.annotate(node, { currentConfig: name, desiredConfig: name });
  // A node's copies have no kind.
  const copyOf = ({ metadata, spec }) => JSON.stringify({ metadata, spec });
  const onDisk = masters.map((node) => [
    `machine_config_ondisk/${node}/mcs-machine-config-content.json`,
    copyOf(served),
  ]);
  return {
    names: [asked, served, rendered].map(({ metadata }) => metadata.name),
    cluster,
    files: { ...cluster.asGather(), ...Object.fromEntries(onDisk) },
    askedFile: copyOf(asked),
  };
}

/** About 5 MB, in which every hundredth line changes. */
export function largeChange() {
  const text = (word: string) =>
    Array.from(
      { length: 100_000 },
      (_, n) =>
        `10.${n >> 16}.${(n >> 8) & 255}.${n & 255} host-${n}.rack.example.com ${n % 100 === 50 ? word : 'steady'}-alias\n`,
    ).join('');
  return { before: text('former'), after: text('latter') };
}
