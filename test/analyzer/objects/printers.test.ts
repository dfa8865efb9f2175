import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readContainers } from '#analyzer/objects/containers.ts';
import { Fields } from '#analyzer/objects/fields.ts';
import { KNOWN_KINDS, resolveKind } from '#analyzer/objects/names.ts';
import { choosePrinter } from '#analyzer/objects/printers/choose.ts';
import { cellText } from '#analyzer/objects/tables/age.ts';
import { findFiles, listFolder } from '#analyzer/objects/tables/folders.ts';
import { buildTable } from '#analyzer/objects/tables/table.ts';
import { foldEnds, visibleLines } from '#analyzer/objects/tables/yaml-folds.ts';
import { ago, COLLECTED } from '../../support/cluster.ts';

function tableOf(kind, body, isPartial = false) {
  const fields = new Fields(
    { ref: { ...kind, namespace: 'n', name: 'x' }, source: '', body, partial: isPartial || undefined },
    COLLECTED,
  );
  return buildTable(
    kind,
    choosePrinter(kind, 'v1', () => undefined),
    [fields],
    COLLECTED,
  );
}

/** The cells of `oc get`, without name and age, and then the health. */
function row(name: string, body, isPartial = false) {
  const { columns, health } = tableOf(resolveKind(name, []), body, isPartial);
  const shown = columns.filter(({ only, title }) => !only && title !== 'NAME' && title !== 'AGE');
  return [...shown.map(({ cells }) => cellText(cells.values[0], COLLECTED)), health.values[0]].join(' | ');
}

const running = { ready: true, state: { running: {} } };
const waiting = (reason: string) => ({ ready: false, state: { waiting: { reason } } });
const ended = (exitCode: number, reason?: string) => ({ ready: false, state: { terminated: { exitCode, reason } } });
const restarted = (restartCount: number) => ({ restartCount, lastState: { terminated: { finishedAt: ago(5) } } });
const pod = (status, mains, inits = [], metadata = {}) => ({
  metadata,
  spec: { containers: [{}, {}], initContainers: inits.map(({ name, restartPolicy }) => ({ name, restartPolicy })) },
  status: { phase: 'Running', containerStatuses: mains, initContainerStatuses: inits, ...status },
});
const pending = { phase: 'Pending' };
const sidecar = { name: 's', restartPolicy: 'Always', started: true, ...running, ...restarted(1) };

test.each([
  ['2/2 | Running | 0 | ok', pod({}, [running, running], [{ ...ended(0), ...restarted(3) }])],
  ['3/3 | Running | 1 (5m ago) | ok', pod({}, [running, running], [sidecar])],
  ['1/2 | Running | 0 | warn', pod({}, [running, { ...running, ready: false }])],
  ['2/2 | Running | 0 | warn', pod({ conditions: [{ type: 'Ready', status: 'False' }] }, [running, running])],
  [
    '1/2 | CrashLoopBackOff | 7 (5m ago) | bad',
    pod({}, [running, { ...waiting('CrashLoopBackOff'), ...restarted(7) }]),
  ],
  ['1/2 | NotReady | 0 | bad', pod({}, [ended(0, 'Completed'), running])],
  ['0/2 | Completed | 0 | ok', pod({ phase: 'Succeeded' }, [ended(0, 'Completed')], [], { deletionTimestamp: ago(1) })],
  ['0/2 | ExitCode:3 | 0 | warn', pod({ phase: 'Failed' }, [ended(3)])],
  ['0/2 | Evicted | 0 | warn', pod({ phase: 'Failed', reason: 'Evicted' }, [])],
  ['0/2 | Init:1/2 | 0 | busy', pod(pending, [waiting('PodInitializing')], [ended(0), { state: { running: {} } }])],
  ['0/2 | Init:Error | 2 (5m ago) | bad', pod(pending, [], [{ ...ended(1, 'Error'), ...restarted(2) }])],
  ['0/2 | Pending | 0 | bad', pod({ ...pending, conditions: [{ type: 'PodScheduled', reason: 'Unschedulable' }] }, [])],
  [
    '0/2 | Pending | 0 | busy',
    pod({ ...pending, conditions: [{ type: 'PodScheduled', reason: 'Unschedulable' }] }, [], [], {
      creationTimestamp: ago(2),
    }),
  ],
  ['2/2 | Terminating | 0 | busy', pod({}, [running, running], [], { deletionTimestamp: ago(1) })],
])('a pod is printed as %s', (cells, body) => {
  expect(row('pods', body)).toBe(cells);
});

test.each([
  ['deploy', { spec: { replicas: 3 }, status: { updatedReplicas: 1 } }, '0/3 | 1 | 0 | bad'],
  [
    'svc',
    { spec: { type: 'LoadBalancer', clusterIP: '172.30.0.1', ports: [{ port: 80, nodePort: 3 }] } },
    'LoadBalancer | 172.30.0.1 | <pending> | 80:3/TCP | warn',
  ],
  [
    'ep',
    { subsets: [{ addresses: [{ ip: 'a' }, { ip: '::1' }], ports: [{ port: 1 }, { port: 2 }] }] },
    'a:1,[::1]:1,a:2 + 1 more... | ok',
  ],
  [
    'job',
    {
      spec: { completions: 1 },
      status: {
        succeeded: 1,
        startTime: ago(9),
        completionTime: ago(4),
        conditions: [{ type: 'Complete', status: 'True' }],
      },
    },
    'Complete | 1/1 | 5m | ok',
  ],
  [
    'csr',
    { spec: { username: 'u' }, status: { certificate: 'x', conditions: [{ type: 'Approved' }] } },
    '<none> | u | <none> | Approved,Issued | ok',
  ],
  [
    'pdb',
    { spec: { maxUnavailable: '25%' }, status: { currentHealthy: 1, desiredHealthy: 2 } },
    'N/A | 25% | 0 | warn',
  ],
  [
    'route',
    {
      spec: { host: 'h', to: { name: 's' } },
      status: { ingress: [{ conditions: [{ type: 'Admitted', status: 'False', reason: 'HostAlreadyClaimed' }] }] },
    },
    'HostAlreadyClaimed |  | s | <all> |  |  | warn',
  ],
  [
    'ev',
    {
      type: 'Warning',
      reason: 'R',
      message: ' m\n',
      eventTime: ago(50),
      series: { lastObservedTime: ago(20) },
      involvedObject: { kind: 'Pod', name: 'p' },
    },
    '20m | Warning | R | pod/p | m | warn',
  ],
  ['csv', { spec: { displayName: 'D', version: '1.2' }, status: { phase: 'Failed' } }, 'D | 1.2 |  | Failed | bad'],
])('%s has the columns of oc', (name, body, cells) => {
  expect(row(name, body)).toBe(cells);
});

test('what a pasted table did not show is unknown, not zero or none', () => {
  expect(row('ds', { status: { desiredNumberScheduled: 6, numberReady: 5 } }, true)).toBe(
    '6 | ? | 5 | ? | ? | <unknown> | warn',
  );
  expect(row('deploy', {}, true)).toBe('?/? | ? | ? | unknown');
  expect(row('cm', {}, true)).toBe('? | ok');
});

test('no printer fails on fields of the wrong type', async () => {
  const keys =
    'metadata spec status conditions containers containerStatuses state terminated ports subsets selector request'.split(
      ' ',
    );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, '', 'x', true),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...keys), tie('value')),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(fc.record({ metadata: value, spec: value, status: value }), async (body) => {
      const cells = KNOWN_KINDS.flatMap((kind) => tableOf(kind, body).columns.flatMap(({ cells }) => cells.values));
      expect([cells.join(), JSON.stringify(readContainers(body))].join()).not.toMatch(/undefined|NaN|\[object/);
    }),
  );
});

test('of two kinds with one name, that which the snapshot holds is meant', () => {
  const held = [{ group: 'apps.open-cluster-management.io', kind: 'Subscription' }];
  const groups = ['subscriptions', 'sub', 'subscriptions.operators'].map((name) => resolveKind(name, held).group);
  expect(groups).toEqual([held[0].group, 'operators.coreos.com', 'operators.coreos.com']);
});

test('YAML folds by key and by list item', () => {
  const lines = [
    'spec:',
    '  list:',
    '  - a: 1',
    '    b: |',
    '      x',
    '',
    '      y',
    '  - c',
    '  last: 1',
    'status: {}',
  ];
  const ends = foldEnds(lines);
  expect([0, 1, 2, 3].map((folded) => visibleLines(ends, new Set([folded])).join(''))).toEqual([
    '09',
    '0189',
    '012789',
    '0123789',
  ]);
});

test('folders with a single folder in them are joined, and a search looks below', () => {
  const files = ['a/b/c/1.log', 'a/b/c/2.log', 'd/e', 'd/f/g.log', 'top'].map((source) => ({ source, size: 2 }));
  expect(listFolder(files, '').map(({ name, size }) => `${name} ${size}`)).toEqual(['a/b/c/ 4', 'd/ 4', 'top 2']);
  expect(listFolder(files, 'd/').map(({ path }) => path)).toEqual(['d/f/', 'd/e']);
  expect(findFiles(files, 'a/', 'LOG 2').map(({ name }) => name)).toEqual(['b/c/2.log']);
});
