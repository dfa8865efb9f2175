import { describe, expect, test } from 'vitest';
import { readConfigSummary } from '#analyzer/objects/configs.ts';
import { readNode } from '#analyzer/objects/nodes.ts';
import { readOperator } from '#analyzer/objects/operators.ts';
import { readPool } from '#analyzer/objects/pools.ts';
import { readClusterVersion } from '#analyzer/objects/version.ts';
import { readPaste } from '#analyzer/paste/read-paste.ts';
import { HOUR } from '#analyzer/text/time.ts';
import { nodes, OLD_CONFIG, operatorRow, operators } from './samples.ts';
import { conditionsOf, lines, MESSES, namesOf, objectIn, onlyState, statesOf, table, textsOf } from './support.ts';

describe('operators', () => {
  const text = lines(
    operators(
      ['console', '4.15.3', 'False', 'True', 'True', '2h', 'route is down'],
      ['baremetal'],
      ['dns', '', 'True', 'True', 'True', '9d', 'two pods missing'],
      ['etcd', '4.15.3', 'True', 'True', 'False', '9d', 'rolling out'],
      ['ingress', '', '', 'Unknown', 'True', '', 'no routers'],
    ),
  );

  test('puts the message on the gravest condition, and leaves empty cells out', () => {
    expect(onlyState(text).objects.map(conditionsOf)).toEqual([
      ['Available=False: route is down', 'Progressing=True', 'Degraded=True'],
      [],
      ['Available=True', 'Progressing=True', 'Degraded=True: two pods missing'],
      ['Available=True', 'Progressing=True: rolling out', 'Degraded=False'],
      ['Progressing=Unknown', 'Degraded=True: no routers'],
    ]);
  });

  test('counts SINCE back from the anchor, and locates the message', () => {
    const state = onlyState(text);
    const console = objectIn(state, 'console');
    expect(readOperator(console)).toMatchObject({ version: '4.15.3', since: state.anchor.at - 2 * HOUR });
    const { start, end } = console.fields['status.conditions[0].message']!;
    expect([text.slice(start, end), console.partial, state.anchor.basis]).toEqual(['route is down', true, 'relative']);
  });

  test('joins a wrapped message', () => {
    const [header, ...rows] = operators(
      [...operatorRow('dns', '4.15.3', 'True'), 'first half'],
      operatorRow('etcd', '4.15.3'),
    );
    const state = onlyState(lines(header!, rows[0]!, 'Second half', rows[1]!));
    expect(conditionsOf(objectIn(state, 'dns'))).toContain('Degraded=True: first half\nSecond half');
  });

  test('keeps the prose after a collapsed table', () => {
    const state = onlyState(MESSES.collapsed(lines(operators(operatorRow('dns', '4.15.3')), 'But lookups time out.')));
    expect(textsOf(state, true)).toEqual(['But lookups time out.']);
  });
});

test('a wide node row joins the pool of its role', () => {
  const state = onlyState(
    lines(
      table(
        'NAME STATUS ROLES AGE VERSION INTERNAL-IP EXTERNAL-IP OS-IMAGE KERNEL-VERSION CONTAINER-RUNTIME'.split(' '),
        [
          'oak',
          'NotReady,SchedulingDisabled',
          'worker',
          '9d',
          'v1.28.6',
          '192.0.2.8',
          '<none>',
          'Fedora CoreOS 39',
          '6.5.6',
          'cri-o://1.28.2',
        ],
      ),
      table(['NAME', 'CONFIG', 'UPDATED', 'UPDATING', 'DEGRADED'], ['worker', OLD_CONFIG, 'False', 'True', 'False']),
    ),
  );
  const pool = readPool(objectIn(state, 'worker'));
  expect(pool).toMatchObject({ state: 'Updating', currentConfig: OLD_CONFIG });
  expect(readNode(objectIn(state, 'oak'), [pool])).toMatchObject({
    status: 'NotReady,SchedulingDisabled',
    pool: 'worker',
    internalIp: '192.0.2.8',
    externalIp: '',
    osImage: 'Fedora CoreOS 39',
  });
});

test.each([
  ['4.15.3 True False 2d Cluster version is 4.15.3', '4.15.3', 'settled'],
  ['4.15.3 True True 20m Working towards 4.16.1: 10 of 90 done', '4.16.1', 'upgrading'],
  ['False True 20m Working towards 4.16.1: 10 of 90 done', '4.16.1', 'installing'],
])('cluster version %s', (row, version, activity) => {
  const state = onlyState(lines('NAME VERSION AVAILABLE PROGRESSING SINCE STATUS', `version ${row}`));
  expect(readClusterVersion(objectIn(state, 'version'))).toMatchObject({ version, activity });
});

test.each([
  [
    '1/2 CrashLoopBackOff 7 (2m ago)',
    {
      phase: 'Running',
      containerStatuses: [{ restartCount: 7, state: { waiting: { reason: 'CrashLoopBackOff' } } }, { ready: true }],
    },
  ],
  [
    '0/1 Init:ErrImagePull 0',
    { phase: 'Pending', initContainerStatuses: [{ state: { waiting: { reason: 'ErrImagePull' } } }] },
  ],
  ['0/1 Evicted 0', { phase: 'Failed', reason: 'Evicted' }],
  ['0/1 Completed 0', { phase: 'Succeeded' }],
])('pod row %s, without a header', (cells, status) => {
  const pod = objectIn(onlyState(`shop till-0 ${cells} 3h 10.128.2.9 oak <none> <none>`), 'till-0');
  expect(pod.body).toMatchObject({ metadata: { namespace: 'shop' }, spec: { nodeName: 'oak' }, status });
});

test.each([
  [
    ['NAME', 'AGE', 'REQUESTOR', 'CONDITION'],
    ['x', '4m', 'system:node:oak', 'Approved,Issued'],
    { kind: 'CertificateSigningRequest', status: { conditions: [{ type: 'Approved' }] } },
  ],
  [
    ['NAME', 'MIN AVAILABLE', 'MAX UNAVAILABLE', 'ALLOWED DISRUPTIONS', 'AGE'],
    ['x', '50%', 'N/A', '0', '4m'],
    { spec: { minAvailable: '50%' }, status: { disruptionsAllowed: 0 } },
  ],
  [
    ['NAME', 'PHASE', 'TYPE', 'REGION', 'ZONE', 'AGE'],
    ['x', 'Failed', '', '', '', '4m'],
    { kind: 'Machine', status: { phase: 'Failed' } },
  ],
  [
    ['NAME', 'STATUS', 'VOLUME', 'CAPACITY', 'ACCESS MODES', 'STORAGECLASS', 'AGE'],
    ['x', 'Pending', '', '', '', 'fast', '4m'],
    { spec: { storageClassName: 'fast' } },
  ],
  [
    ['NAME', 'DISPLAY', 'VERSION', 'REPLACES', 'PHASE'],
    ['x', 'Till Operator', '1.2.0', '', 'Failed'],
    { spec: { displayName: 'Till Operator' }, status: { phase: 'Failed' } },
  ],
  [
    ['NAME', 'READY', 'UP-TO-DATE', 'AVAILABLE', 'AGE'],
    ['deployment.apps/x', '1/3', '3', '1', '4m'],
    { kind: 'Deployment', spec: { replicas: 3 } },
  ],
  [
    ['LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE'],
    ['4m', 'Warning', 'Unhealthy', 'pod/x', 'probe failed'],
    { involvedObject: { kind: 'Pod', name: 'x' }, message: 'probe failed' },
  ],
])('%j, aligned or with tabs', (header, row, body) => {
  for (const rows of [table(header, row), [header.join('\t'), row.join('\t')]]) {
    expect(onlyState(lines(rows)).objects).toMatchObject([{ body }]);
  }
});

test('rows that could be anything need their command', () => {
  const row = '50-worker-chrony      3.2.0   4m';
  expect(onlyState(row).objects).toEqual([]);
  const config = objectIn(onlyState(lines('$ oc get mc | grep chrony', row)), '50-worker-chrony');
  expect(readConfigSummary(config)).toMatchObject({ ignitionVersion: '3.2.0', controllerVersion: '' });
});

test.each([
  '$',
  '#',
  '%',
  '+',
  '❯',
  '[me@box ~]$',
  'me@box:~/x$',
  'me@box x %',
  '(venv) me@box:~$',
  'sh-5.1#',
  'PS C:\\x>',
  'C:\\x>',
  '➜  x',
  '',
])('takes the namespace from a command after the prompt "%s"', (prompt) => {
  const state = onlyState(lines(`${prompt} oc -n shop get pdb --no-headers`.trim(), 'till   1   N/A   0   4m'));
  expect(state.objects).toMatchObject([{ ref: { kind: 'PodDisruptionBudget', namespace: 'shop', name: 'till' } }]);
});

test('a watch gives the last row, but a recovery does not hide the failure', () => {
  const watch = (...statuses: string[]) =>
    statesOf(
      lines(
        '$ oc get nodes -w',
        nodes(...statuses.map((status): [string, string, string] => ['oak', status, 'worker'])),
      ),
    ).map((state) => readNode(objectIn(state, 'oak'), []).status);
  expect(watch('Ready', 'Ready,SchedulingDisabled')).toEqual(['Ready,SchedulingDisabled']);
  expect(watch('Ready', 'NotReady', 'NotReady', 'Ready')).toEqual(['NotReady', 'Ready']);
});

test('reads past an elision, and reports a damaged row', () => {
  const [header, ...rows] = nodes(['ash', 'Ready', 'master'], ['elm', 'Ready', 'worker'], ['oak', 'Ready', 'worker']);
  const state = onlyState(lines(header!, rows[0]!, '...', rows[1]!, 'fir   Rea', rows[2]!));
  expect(namesOf(state, 'Node')).toEqual(['ash', 'elm', 'oak']);
  expect(state.problems).toHaveLength(1);
});

test('prose gives no blocks and one state', () => {
  const text = lines('The node is Ready now.', 'status: unclear', 'Name: anything', '- a list', '{ not json');
  expect(readPaste(text)).toMatchObject({ blocks: [], states: [[{ start: 0, end: text.length }]] });
  expect(lines(textsOf(onlyState(text), true))).toBe(text);
});

test('rejoins a table that was wrapped between its cells', () => {
  const rows = nodes(['ash', 'Ready', 'master'], ['elm', 'NotReady', 'worker']);
  const bodies = (all: string[]) => onlyState(lines(all)).objects.map(({ body }) => body);
  expect(bodies(rows.map((row) => row.replace(/ +(?=AGE|40d)/, '\n')))).toEqual(bodies(rows));
  expect(bodies(rows)).toHaveLength(2);
});

test('cells that reach no field stay searchable', () => {
  const custom = onlyState(lines('$ oc get nodes -o custom-columns=x', 'NAME   STATE', 'oak    Degraded'));
  expect([custom.objects, textsOf(custom, true).at(-1)]).toEqual([[], 'oak    Degraded']);
  const services = onlyState(
    lines('$ oc get apiservice', table(['NAME', 'AVAILABLE', 'AGE'], ['v1.x', 'False (NoEndpoints)', '4m'])),
  );
  expect([namesOf(services, 'APIService'), textsOf(services, false)]).toEqual([
    ['v1.x'],
    ['v1.x   False (NoEndpoints)   4m'],
  ]);
});
