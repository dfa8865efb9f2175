import { describe, expect, test } from 'vitest';
import { alarms } from '../../support/library.ts';
import { diagnoseCluster, diagnosePaste, signatures } from '../../support/memory-snapshot.ts';

const known = (text: string) => alarms(diagnosePaste(text)).filter(({ kind }) => kind !== 'unrecognised');
const causesOf = (text: string) =>
  known(text)
    .filter(({ role }) => role === 'cause')
    .map(({ signature }) => signature);
const exampleOf = (id: string) => signatures.find((signature) => signature.id === id).examples.match[0];

describe('a line that only resembles a known failure', () => {
  test.each([
    'ERROR:  could not stat file "/srv/import/orders.csv": No such file or directory',
    'ORA-01017: invalid username/password; logon denied',
    'level=error msg="failed to create directory \\"/data/cache\\": mkdir /data/cache: permission denied"',
    'Error: loading shop.toml: unsupported config version 3',
    'Error: --all and --name cannot be set together',
    'app: GET error: status 500 from the inventory',
    'app: failed to fetch config: the vault is sealed',
    'Error: the container name "web" is already in use by 0a1b. You have to remove that container',
    'error: mail to shop@example.com was rejected by policy',
    "Error: Failed to download metadata for repo 'appstream': Cannot download repomd.xml",
    ' - nothing provides libshop needed by shop-1.0',
    'SQLSTATE 25001: There is a Transaction in progress',
    'error: failed to create instance of class Shop',
    'warn: the worker was blocked for more than a minute',
    'error: the report took too long (12s)',
    'Error: ordering is limited: Quota exceeded for this customer',
    '{"error":"invalid_grant","error_description":"Code not valid"}',
    'rpc error: connection is in TRANSIENT_FAILURE',
    '"OOMKilled": false,',
    'Tolerations:  node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule',
    'level=warning msg="skipping the check" error="exec: \\"lsscsi\\": executable file not found in $PATH"',
    'level=debug msg=Host master-0 validation: Sufficient CPU cores for role master',
    'Mar 04 10:00:23 localhost kubelet.sh[2410]: E0304 "Container runtime network not ready" reason:NetworkPluginNotReady',
    'admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: Eviction triggered evacuation of VMI "shop/db"',
  ])('is not explained as one: %s', (line) => {
    expect(known(line).map(({ title }) => title)).toEqual([]);
  });
});

describe('the writer decides what an error means', () => {
  const NOT_FOUND = 'exec: "tool": executable file not found in $PATH';
  const NO_BIND = 'LDAP Result Code 53 "Unwilling To Perform"';

  test.each([
    [`level=fatal msg=failed to generate asset "Agent Installer ISO": ${NOT_FOUND}`, ['program-not-installed']],
    [`Error: container create failed: unable to start container process: ${NOT_FOUND}`, ['container-cannot-start']],
    [`Error authenticating "jdoe" with provider "corp": ${NO_BIND}`, ['auth-ldap-failing']],
    [`group sync failed: ${NO_BIND}`, []],
    ['AuthenticationError: invalid_client: AADSTS7000215: Invalid client secret provided', ['oidc-client-refused']],
    ['failed to create vm: adal: invalid_client: AADSTS7000215: Invalid client secret', ['cloud-credentials-refused']],
    [
      'The connection to the server localhost:8080 was refused - did you specify the right host?',
      ['kubeconfig-missing'],
    ],
    [`$ oc -n shop logs db-0\nstarting rendered-report\n$ oc -n shop logs web-0\ncould not stat file "/a": gone`, []],
  ])('%s', (text, causes) => {
    expect(causesOf(text)).toEqual(causes);
  });
});

describe('an inner error is the one cause', () => {
  const SANDBOX =
    'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_db-0: error adding container to network "net": ';
  const MOUNT = 'MountVolume.MountDevice failed for volume "pvc-0a1b" : rpc error: code = Internal desc = ';
  const POLICY = 'error reconciling NodeNetworkConfigurationPolicy on node worker-1 at desired state apply: ';
  const PULL = 'Failed to pull image "registry.example.com/shop:1": ';
  const MIRROR = '[Worker] error mirroring image registry.example.com/shop:1 error: ';
  const OS = 'Marking Degraded due to: failed to update OS to example.com/os : error running rpm-ostree rebase: ';
  const HOST = 'Failed to inspect hardware. Reason: ';
  const VALIDATION = 'Host cannot be installed due to following failing validation(s): ';
  const wrapped: [string, RegExp][] = [
    [SANDBOX, /^(?:network-(?:attachment|plugin|annotation|host|bridge|primary)|multus|sriov-function|ovn-pod)/],
    [
      MOUNT,
      /^(?:ceph-(?:volume|image|mount)|volume-(?:multipath|iscsi|nfs)|certificate-(?:un|wr|expired)|node-disk-full)/,
    ],
    [POLICY, /^nmstate-(?!policy)/],
    [PULL, /^(?:image-(?:missing|pull-[dru]|registry-(?:un[t]|plain)|rejected|wrong|short)|registry-auth|proxy-unr)/],
    [
      MIRROR,
      /^(?:mirror-(?:push|registry|manifest|image|archive-inc)|image-(?:missing|pull-[dru]|registry-unt)|node-disk-full)/,
    ],
    [OS, /^(?:rpm-ostree-|os-(?:auth|image-un)|image-(?:missing|pull-[du]))/],
    [HOST, /^baremetal-(?!host-error|none)/],
    [VALIDATION, /^install-(?:host-(?:name|no-time|outside|cannot-resolve)|dns-wildcard|no-eligible)/],
    ['admission webhook "check.example.com" denied the request: ', /^(?:sriov-policy|vm-(?:clone|device))/],
  ];
  const cases = wrapped.flatMap(([wrapper, ids]) =>
    signatures.filter(({ id }) => ids.test(id)).map(({ id }) => [id, wrapper + exampleOf(id)]),
  );

  test.each(cases)('%s in %s', (id, text) => {
    expect(causesOf(text)).toEqual([id]);
  });

  test('and a title that quotes it has no loose ends', () => {
    const event = `${SANDBOX}CNI request failed with status 400: '[shop/db-0]: the switch refuses VLAN 4095 on this port]\\"'`;
    expect(known(event)[0].title).toBe(
      'The network of a pod cannot be set up: the switch refuses VLAN 4095 on this port',
    );
    expect(known('systemd[1]: Failed to start kubelet.service - Kubernetes Kubelet.')[0].title).toBe(
      'The kubelet on a node does not start',
    );
  });
});

describe('a check of the installer that later passes', () => {
  test('is history', () => {
    const log = (...messages: string[]) =>
      messages.map((text) => `level=warning msg=Host master-0 validation: ${text}`);
    const failed = ["Host couldn't synchronize with any NTP server", 'No eligible disks were found'];
    expect(causesOf(log(...failed, 'Host NTP is synced').join('\n'))).toEqual(['install-no-eligible-disk']);
  });
});

test('Ceph’s checks explain each other only where one follows from the other', () => {
  const status = [
    'HEALTH_WARN',
    '1/3 mons down, quorum a,b',
    '1 osds down',
    'Degraded data redundancy: 40 pgs degraded',
  ];
  expect(causesOf(status.join('\n')).toSorted()).toEqual(['ceph-monitor-down', 'ceph-osd-down']);
});

test('a title quotes the error of a collected log too', () => {
  const { findings } = diagnoseCluster((cluster) => {
    cluster.loseNode('worker-0', 60);
    cluster.logs['nodes/worker-0/worker-0_logs_kubelet'] =
      'kubenswrapper[7]: "command failed" err="failed to run Kubelet: running with swap on is not supported"\n';
  });
  expect(findings[0].title).toBe('The kubelet on worker-0 does not start: running with swap on is not supported');
});

test('no built-in text sends the reader to the end of an error', () => {
  const evasive = /end of the error|rest of the line|read the error|after the colon/i;
  expect(
    signatures.filter(({ meaning, remedies }) => evasive.test(JSON.stringify([meaning, remedies]))).map(({ id }) => id),
  ).toEqual([]);
});
