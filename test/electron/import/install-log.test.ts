import { describe, expect, test } from 'vitest';
import { TestCluster } from '../../support/cluster.ts';
import { alarms, openLibrary } from '../../support/library.ts';

const { importFiles } = openLibrary();
const START = 'debug OpenShift Installer 4.16.20';
const CREATE = [
  START,
  'info Consuming Install Config from target directory',
  'info Creating infrastructure resources...',
];
const API = 'info Waiting up to 20m0s (until 2:50PM UTC) for the Kubernetes API at https://api.x.example.com:6443...';
const REFUSED = 'debug Still waiting for the Kubernetes API: dial tcp 192.0.2.5:6443: connect: connection refused';
const BOOTSTRAP = [API, REFUSED, 'info API v1.29.9 up', 'info Waiting up to 45m0s for bootstrapping to complete...'];
const OPERATORS = [
  ...BOOTSTRAP,
  'info Destroying the bootstrap resources...',
  'info Waiting up to 40m0s for the cluster at https://api.x.example.com:6443 to initialize...',
  'debug Still waiting for the cluster to initialize: Working towards 4.16.20: 870 of 903 done (96% complete)',
];
const TIMED_OUT = 'error Bootstrap failed to complete: timed out waiting for the condition';
const COMPLETE = ['debug Cluster is initialized', 'info Install complete!'];
const INVALID = 'error failed to fetch Metadata: failed to create install config: invalid replicas';

/** Ten minutes pass between lines, so that only their order can tell what still holds. */
function logOf(lines: string[]) {
  const timeAt = (at: number) => new Date(Date.UTC(2025, 2, 12, 9, 10 * at)).toISOString().replace('.000', '');
  return lines.map((line, at) => line.replace(/^(\w+) (.*)/, `time="${timeAt(at)}" level=$1 msg="$2"\n`)).join('');
}

describe.each([
  ['under its own name', (text) => ({ '.openshift_install.log': text })],
  ['with CR alone', (text) => ({ '.openshift_install.log': text.replaceAll('\n', '\r') })],
  ['renamed', (text) => ({ 'install.txt': text })],
  [
    'renamed, beside a bundle',
    (text) => ({ 'install.txt': text, 'b/bootstrap/journals/crio.log': '-- No entries --\n' }),
  ],
])('an installer’s log %s', (_, filesOf) => {
  const waits = (purpose) => `The installer is still waiting for ${purpose}`;
  test.each([
    ['that waits for the API', [...CREATE, API, REFUSED], [waits('the Kubernetes API')]],
    ['that waits for the operators', [...CREATE, ...OPERATORS], [waits('the cluster’s operators')]],
    [
      'whose wait was cut short to gather logs',
      [...CREATE, ...BOOTSTRAP, START, 'info Pulling debug logs'],
      [waits('bootstrapping to complete')],
    ],
    [
      'that waits again after an earlier success',
      [...CREATE, ...OPERATORS, ...COMPLETE, ...CREATE, API],
      [waits('the Kubernetes API')],
    ],
    [
      'that got past an earlier failure',
      [START, INVALID, ...CREATE, ...BOOTSTRAP, TIMED_OUT, START, ...OPERATORS],
      [waits('the cluster’s operators')],
    ],
    [
      'that failed, long before its last run',
      [...CREATE, ...BOOTSTRAP, TIMED_OUT, START, 'info a', 'info b', 'info Uninstallation complete!'],
      ['The installation timed out while bootstrapping'],
    ],
    [
      'that ends in an unknown error',
      [...CREATE, 'error the vendor says no'],
      [expect.stringContaining('the vendor says no')],
    ],
    ['that succeeded at the second try', [...CREATE, ...BOOTSTRAP, TIMED_OUT, START, ...OPERATORS, ...COMPLETE], []],
    ['that only made its assets', [START, INVALID, START, CREATE[1]], []],
  ])('%s', async (_, lines, titles) => {
    expect(alarms(await importFiles(filesOf(logOf(lines)))).map(({ title }) => title)).toEqual(titles);
  });
});

test('a wait is history beside a cluster that has finished installing', async () => {
  const files = {
    ...new TestCluster().asGather(),
    '.openshift_install.log': logOf([...CREATE, ...BOOTSTRAP, TIMED_OUT, START, API]),
  };
  expect(alarms(await importFiles(files))).toEqual([]);
});
