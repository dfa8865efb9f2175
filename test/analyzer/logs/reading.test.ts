import { expect, test } from 'vitest';
import { describeLog, keyOfLog, runOf } from '#analyzer/logs/catalogue.ts';
import { histogramOf } from '#analyzer/logs/histogram.ts';
import { readLine } from '#analyzer/logs/line.ts';
import { suggestLogs } from '#analyzer/logs/moment.ts';
import { noiseIn } from '#analyzer/logs/noise.ts';
import { compileText } from '#analyzer/logs/query.ts';
import { readable } from '#analyzer/logs/readable.ts';
import { parseTypedTime } from '#analyzer/logs/typed-time.ts';
import { originOfLog } from '#analyzer/snapshot/log-origin.ts';

test.each([
  ['namespaces/a/pods/p/c/c/logs/current.log', 'namespaces/a/pods/p/c/c/logs/previous.insecure.log', 'previous'],
  ['namespaces/a/pods/p/c/c/logs/current.log', 'namespaces/a/pods/p/c/c/logs/rotated/0.log.20211027-082023', 'rotated'],
  ['config/pod/a/logs/p/c_current.log', 'config/pod/a/logs/p/c_previous.log', 'previous'],
  ['pods/a_p_c.log.gz', 'pods/a_p_c_previous.log.gz', 'previous'],
  ['nodes/n/journal.gz', 'nodes/n/journal-previous.gz', 'previous'],
])('%s is one log with %s', (current, earlier, run) => {
  expect([keyOfLog(earlier), runOf(current), runOf(earlier)]).toEqual([keyOfLog(current), 'current', run]);
});

test.each([
  [
    '{"level":"warn","ts":1,"caller":"a","msg":"slow","id":12345678901234567890,"error":"x"}',
    'slow',
    'error=x,id=12345678901234567890,caller=a',
  ],
  ['time="2021-04-25T20:05:22Z" level=error msg="no \\"a\\"" pod=p', 'no "a"', 'pod=p'],
  ['level=error msg=Cluster operator dns is not available', 'Cluster operator dns is not available', ''],
  ['{"level":"warn","msg":"cut sho', '{"level":"warn","msg":"cut sho', ''],
  [
    'Event(v1.ObjectReference{Kind:"Node", Namespace:"", Name:"n", UID:"1"}): type: \'Normal\'',
    "type: 'Normal'",
    'object=Node/n',
  ],
])('%s is made readable', (text, message, fields) => {
  const shown = readable(readLine(text, null));
  expect([shown.message, shown.fields.map((field) => field.join('=')).join()]).toEqual([message, fields]);
});

test.each([
  ['E', 'http: TLS handshake error from 10.0.0.1:5: EOF', true],
  ['E', 'http: TLS handshake error from 10.0.0.1:5: remote error: tls: bad certificate', false],
  ['E', 'ContainerStatus from runtime service failed: code = DeadlineExceeded', false],
  [
    'E',
    '[the object has been modified; please apply your changes to the latest version and try again, disk full]',
    false,
  ],
  ['F', 'too old resource version', false],
])('%s %s is noise: %s', (level, message, isNoise) => {
  expect(noiseIn(readLine(`${level}0425 20:05:22.1 1 a.go:1] ${message}`, null)) !== null).toBe(isNoise);
});

test.each([
  ['23:50', 0, '2024-10-23T23:50:00.000Z'],
  ['2:05:10', 2, '2024-10-24T00:05:10.000Z'],
  ['2024-10-20 13:05', 2, '2024-10-20T11:05:00.000Z'],
  ['2024-10-20T13:05:00Z', 2, '2024-10-20T13:05:00.000Z'],
  ['E1025 20:05', 2, '2024-10-25T20:05:00.000Z'],
  ['Oct 3 01:02:03', 0, '2024-10-03T01:02:03.000Z'],
  ['25:00', 0, null],
  ['soon', 0, null],
])('the typed time %s, %d hours ahead', (text, hours, expected) => {
  const time = parseTypedTime(text, Date.parse('2024-10-24T00:30:00Z'), hours * 3_600_000);
  expect(time && new Date(time).toISOString()).toBe(expected);
});

test('a filter minds case only if it has a capital, and names the fault of a bad pattern', () => {
  expect([compileText('a.b'), compileText('A.b'), compileText('a\\Sb', true)].map((each) => each.test('A.B'))).toEqual([
    true,
    false,
    true,
  ]);
  expect(() => compileText('(a', true)).toThrow('“(a” is not a regular expression: unterminated group.');
});

test('a histogram is not stretched by a line from before the clock was set', () => {
  const start = Date.UTC(2024, 0);
  const times = Float64Array.from([5000, NaN, ...Array.from({ length: 100 }, (_, second) => start + second * 1000)]);
  const histogram = histogramOf(times, new Int8Array(times.length).fill(3))!;
  expect([histogram.from, histogram.step, histogram.bars.length]).toEqual([start, 1000, 100]);
  expect(histogram.bars[0]).toEqual({ lines: 1, warnings: 0, errors: 1 });
});

test('a moment suggests the logs of its subject, then the troubled ones, but not all replicas', () => {
  const names = ['quiet/a/app', 'busy/b/app', 'etcd/e1/etcd', 'etcd/e2/etcd', 'etcd/e3/etcd'];
  const logs = names.map((name) => {
    const [namespace, pod, container] = name.split('/');
    const path = `namespaces/${namespace}/pods/${pod}/${container}/${container}/logs/current.log`;
    return { ...describeLog(path, originOfLog(path), []), id: name };
  });
  const activity = names.map((id, at) => ({ id, lines: 9, warnings: 0, errors: at > 1 ? at : 0, kindsOfError: 0 }));
  expect(suggestLogs(activity, new Map(logs.map((log) => [log.id, log])), { namespace: 'quiet' })).toEqual([
    'quiet/a/app',
    'etcd/e3/etcd',
    'etcd/e2/etcd',
  ]);
});
