import { expect, test } from 'vitest';
import { readPaste } from '#analyzer/paste/read-paste.ts';
import { klog, NODE_DESCRIPTION, nodes, operatorRow, operators } from './samples.ts';
import { conditionsOf, lines, namesOf, objectIn, onlyState, statesOf, table, textsOf } from './support.ts';

const node = (status: string, name = 'oak') => nodes([name, status, 'worker']);
const pods = (...names: string[]) =>
  table(['NAME', 'READY', 'STATUS', 'RESTARTS', 'AGE'], ...names.map((name) => [name, '0/1', 'Error', '0', '4m']));
const poll = (status: string) => [
  '$ oc get co',
  ...operators(operatorRow('dns', '4.15.3')),
  '$ oc get nodes',
  ...node(status),
];
const flapping = Array.from({ length: 20 }, (_, at) => (at % 2 ? 'Ready' : 'NotReady,SchedulingDisabled'));
const readiness = (text: string) => statesOf(text).map((state) => conditionsOf(objectIn(state, 'oak')).join());

test('the last poll counts, and nothing lingers from those before', () => {
  const text = lines(...flapping.map(poll), poll('NotReady'));
  expect(objectIn(onlyState(text), 'oak').body).toEqual(objectIn(onlyState(lines(poll('NotReady'))), 'oak').body);
  expect(readPaste(text).blocks.at(-1).label).toBe('Node oak, poll 21');
});

test('a failure that has ended by the last poll is a state of its own', () => {
  const text = lines(...flapping.map(poll));
  expect(readiness(text)).toEqual(['Ready=False', 'Ready=True']);
  expect(statesOf(text).map((state) => namesOf(state, 'ClusterOperator'))).toEqual([['dns'], ['dns']]);
});

test('a loop may print dates, rules and reports between its polls', () => {
  const round = (status: string, at: number) => [
    `Mon Feb  3 12:${10 + at}:00 UTC 2025`,
    ...node(status),
    ...Array(12).fill(`Unable to connect to the server after ${at} tries`),
    '=========',
  ];
  const state = onlyState(
    lines('$ while sleep 60; do date -u; oc get nodes; done', ...[...flapping, 'NotReady'].map(round)),
  );
  expect([conditionsOf(objectIn(state, 'oak')), state.anchor.at]).toEqual([
    ['Ready=False'],
    Date.parse('2025-02-03T12:30:00Z'),
  ]);
});

test('pods that are gone are left out, those of another command and all logs stay', () => {
  const round = (at: number) => [
    '$ oc get pods',
    ...pods('till-0', `job-${at}`),
    '$ oc logs till-0',
    klog('0203', `try ${at}`),
  ];
  const state = onlyState(lines('$ oc get pods -n other', pods('safe-0'), ...[1, 2, 3, 4, 5].map(round)));
  expect([namesOf(state, 'Pod').sort(), textsOf(state, false).length]).toEqual([['job-5', 'safe-0', 'till-0'], 5]);
});

test('a description that later polls contradict does not outrank them', () => {
  const polls = Array(5).fill([
    '$ oc get nodes',
    ...nodes(['oak.example.net', 'Ready', 'worker'], ['elm', 'NotReady', 'worker']),
  ]);
  const state = statesOf(NODE_DESCRIPTION + lines(...polls)).at(-1);
  expect(conditionsOf(objectIn(state, 'oak.example.net'))).toEqual(['Ready=True']);
});

test.each([
  ['a login', (at: number) => [`$ oc login https://c${at}.example.com`]],
  ['a comment', (at: number) => [`Comment ${at} x 2025-02-03 10:00:00 UTC`]],
])('the same command after %s is no poll', (_, between) => {
  expect(statesOf(lines(...flapping.slice(0, 6).map((status, at) => [...between(at), ...poll(status)])))).toHaveLength(
    6,
  );
});

test('a moment that the user splits off shows its own poll', () => {
  const paste = readPaste(lines(...flapping.map(poll), poll('NotReady')));
  expect(conditionsOf(objectIn(paste.assemble([{ start: 0, end: paste.blocks[3].end }]), 'oak'))).toEqual([
    'Ready=True',
  ]);
});
