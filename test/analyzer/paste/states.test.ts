import { expect, test } from 'vitest';
import { readPaste } from '#analyzer/paste/read-paste.ts';
import { klog, nodes, OPERATOR_DESCRIPTION, operatorRow, operators } from './samples.ts';
import { conditionsOf, lines, MESSES, namesOf, objectIn, statesOf, textsOf } from './support.ts';

const dns = (version: string, degraded?: string) => [
  '$ oc get co dns',
  ...operators(operatorRow('dns', version, degraded)),
];
const etcd = (version: string) => ['$ oc get co etcd', ...operators(operatorRow('etcd', version))];
const masters = (prefix: string, kubelet?: string) => [
  '$ oc get nodes',
  ...nodes([`${prefix}-0`, 'Ready', 'master', kubelet], [`${prefix}-1`, 'Ready', 'master', kubelet]),
];
const version = (id: string) => [
  'apiVersion: config.openshift.io/v1',
  'kind: ClusterVersion',
  'metadata:',
  '  name: version',
  'spec:',
  `  clusterID: ${id}`,
];
const api = (domain: string) => klog('0203', `Get "https://api-int.${domain}:6443": EOF`);
const PROSE = ['', 'Here is some more.', ''];

test.each([
  ['the same object in another condition', [dns('4.15.3', 'True'), dns('4.15.3')]],
  ['the same object in another version', [dns('4.15.3'), dns('4.15.9')]],
  ['other versions, across prose', [dns('4.15.3'), PROSE, etcd('4.12.1')]],
  ['other nodes', [masters('ash'), masters('elm')]],
  ['kubelets of another release', [masters('ash', 'v1.20.0'), PROSE, dns('4.15.3')]],
  ['another cluster ID', [version('one'), '---', version('two')]],
  ['another domain', [api('one.example.net'), PROSE, api('two.example.net')]],
  ['logs of different weeks', [klog('0203', 'a'), PROSE, klog('0220', 'b')]],
  [
    'comments months apart',
    ['Comment 1 x 2025-02-03 10:00:00 UTC', dns('4.15.3'), 'Comment 2 x 2025-06-03 10:00:00 UTC', masters('ash')],
  ],
  ['a healthy table long after an error', [klog('0203', 'a'), '', 'We talked it over. '.repeat(20), dns('4.15.3')]],
])('splits at %s', (_, parts) => {
  expect(statesOf(lines(...parts))).toHaveLength(2);
});

test.each([
  ['a repeated command', [dns('4.15.3', 'True'), PROSE, dns('4.15.3', 'True')]],
  ['operators in the middle of an upgrade', [dns('4.15.3'), etcd('4.16.1')]],
  [
    'selections of nodes',
    [
      '$ oc get nodes -l a',
      nodes(['ash', 'Ready', 'master']),
      PROSE,
      '$ oc get nodes -l b',
      nodes(['elm', 'Ready', 'worker']),
    ],
  ],
  ['a crashing pod', ['till-0 0/1 Error 3 4m', '$ oc get pods', 'till-0 0/1 CrashLoopBackOff 3 4m']],
  ['a log with a captioned table', [klog('0203', 'a'), PROSE, dns('4.15.3')]],
  ['logs across the new year', [klog('1231', 'a').replace('10:', '23:'), PROSE, klog('0101', 'b')]],
])('does not split at %s', (_, parts) => {
  expect(statesOf(lines(...parts))).toHaveLength(1);
});

test('a session moves to the new state as a whole, with the prose that speaks of it', () => {
  const states = statesOf(
    lines(
      dns('4.15.3', 'True'),
      '',
      'Still stuck on 4.15.3.',
      '',
      'Mine runs 4.15.9.',
      '',
      'Long aside. '.repeat(20),
      '',
      masters('elm'),
      dns('4.15.9'),
    ),
  );
  expect(states.map((state) => namesOf(state, 'Node'))).toEqual([[], ['elm-0', 'elm-1']]);
  expect(textsOf(states[0]!, true).at(-1)).toBe('Still stuck on 4.15.3.');
});

test('a ticket may return to an earlier cluster', () => {
  const { states } = readPaste(lines(masters('ash'), PROSE, masters('elm'), PROSE, masters('ash')));
  expect(states.map((ranges) => ranges.length)).toEqual([2, 1]);
});

test('a quoted repeat is no new state, but quoted new output is', () => {
  const [failing, healthy] = [lines(dns('4.15.3', 'True')), lines(dns('4.15.3'))];
  const degraded = (text: string) => statesOf(text).map((state) => conditionsOf(objectIn(state, 'dns')).at(-1));
  expect(degraded(failing + healthy + MESSES.quoted(failing))).toEqual(['Degraded=True', 'Degraded=False']);
  expect(degraded(failing + MESSES.quoted(healthy))).toEqual(['Degraded=True', 'Degraded=False']);
  const changed = OPERATOR_DESCRIPTION.replace('0000-1111', '2222-3333');
  expect(statesOf(OPERATOR_DESCRIPTION + changed + MESSES.quoted(OPERATOR_DESCRIPTION))).toHaveLength(2);
  expect(statesOf(OPERATOR_DESCRIPTION + MESSES.quoted(changed))).toHaveLength(2);
});

test('assembles the ranges that the user chose', () => {
  const text = lines(masters('ash'), masters('elm'));
  const paste = readPaste(text);
  expect(namesOf(paste.assemble([paste.blocks[1]!]), 'Node')).toEqual(['elm-0', 'elm-1']);
  expect(paste.assemble([{ start: 0, end: text.length }, ...paste.blocks]).objects).toHaveLength(4);
});
