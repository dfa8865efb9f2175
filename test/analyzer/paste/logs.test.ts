import { expect, test } from 'vitest';
import { klog } from './samples.ts';
import { lines, MESSES, onlyState, textsOf } from './support.ts';

const ERROR = klog('0203', 'sync failed');
const POD_LOG = 'namespaces/shop/pods/till-0/till/till/logs/current.log';
const originsOf = (text: string) => onlyState(text).logs.flatMap(({ isProse, origin }) => (isProse ? [] : [origin]));

test.each([
  ['oc logs -n shop till-0 -c web -p', { program: 'web', namespace: 'shop', pod: 'till-0', live: false }],
  [
    'oc logs machine-config-daemon-x7k2p',
    { program: 'machine-config-daemon', pod: 'machine-config-daemon-x7k2p', live: true },
  ],
  ['kubectl logs deploy/till --tail 5', { program: 'till', workload: 'till', live: true }],
  ['oc adm node-logs oak -u kubelet', { program: 'kubelet', node: 'oak', live: true }],
  ['sudo journalctl -b -u crio.service', { program: 'crio', live: true }],
  [`tail gather/${POD_LOG}`, { program: 'till', namespace: 'shop', pod: 'till-0', live: true }],
  ['cat notes.txt', null],
])('origin from "%s"', (command, origin) => {
  expect(originsOf(lines(`$ ${command}`, ERROR))).toEqual([origin]);
});

test('origin from the path that grep printed, which is not part of the line', () => {
  const text = lines(`${POD_LOG}:12:${ERROR}`);
  expect(onlyState(text).logs).toMatchObject([
    { origin: { program: 'till' }, lines: [{ text: ERROR, start: text.indexOf(ERROR) }] },
  ]);
});

test('origin from the tags of a journal, whose records may span lines', () => {
  const { logs } = onlyState(
    lines(
      `Feb 03 10:15:00 oak kubenswrapper[9]: ${ERROR}`,
      'Feb 03 10:15:01 oak crio[7]: pull failed:',
      '    no route',
    ),
  );
  expect(logs.map(({ origin, lines }) => [origin?.program, origin?.node, lines.length])).toEqual([
    ['kubelet', 'oak', 1],
    ['crio', 'oak', 2],
  ]);
});

test('installer output is known by its wording', () => {
  expect(
    originsOf(lines('\u001b[36mINFO\u001b[0m Waiting up to 20m0s for the API', 'level=error msg=no answer')),
  ).toEqual([{ program: 'openshift-install', live: true }]);
});

test('prose ends a log, and its command', () => {
  const text = lines('$ oc logs till-0', ERROR, '', 'And from somewhere else:', klog('0203', 'other'), 'Any idea?');
  expect(originsOf(text).map((origin) => origin?.program)).toEqual(['till', undefined]);
  expect(textsOf(onlyState(text), true)).toEqual(['$ oc logs till-0', 'And from somewhere else:', 'Any idea?']);
});

test.each(['crlf', 'quoted', 'jenkins', 'coloured', 'markdown', 'jira', 'joined', 'collapsedJenkins'] as const)(
  'log lines survive %s',
  (mess) => {
    const log = [ERROR, `2025-02-03T10:15:00.123456789Z ${ERROR}`, `Feb 03 10:15:00 oak hyperkube[9]: ${ERROR}`];
    const squeezed = (line: string) => line.replace(/ +/g, ' ');
    expect(textsOf(onlyState(MESSES[mess](lines('$ oc logs till-0', log))), false).map(squeezed)).toEqual(
      log.map(squeezed),
    );
  },
);

test('commands and manifests that a container printed stay in its log', () => {
  const printed = ['+ oc get nodes', 'apiVersion: v1', 'kind: Pod', 'metadata:', '  name: till-0'];
  const state = onlyState(lines(printed.map((line) => `2025-02-03T10:15:00.123456789Z ${line}`)));
  expect([state.objects, textsOf(state, false).length]).toEqual([[], printed.length]);
});
